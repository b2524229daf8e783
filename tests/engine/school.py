"""A teacher who sets tasks and takes them in, and pupils who do them."""

from tests.engine.drafts import draft, save
from tests.engine.learning import Learner

SITE = "https://school.example/game/#"


class Teacher:
    def __init__(self, device, pairs=None):
        self.device = device
        self.tab = device.open()
        self.deck = pairs and save(self.tab, draft(pairs))

    def set(self, deck=None, words=None, **choices):
        """Returns the task's link. Its id is kept as `task`."""
        deck = deck or self.deck
        self.device.time += 100_000
        choices = self.tab.ask("task_form", deck=deck)["choices"] | choices
        self.task = self.tab.ask("set_task", deck=deck, choices=choices, words=words)
        return self.link(self.task)

    def link(self, task):
        return self.tab.ask("show_task", task=task, site=SITE)["link"]["address"].removeprefix(SITE)

    def take(self, *messages, school_class=""):
        """Returns the reasons for any that were refused."""
        return [
            (found["name"], self.tab.refusal)
            for found in self.tab.ask("find_results", text="\n".join(messages))
            if not self.tab.ask("hand_in", school_class=school_class, code=found["code"])
        ]

    def grid(self, school_class=""):
        return self.tab.ask("class_grid", school_class=school_class)

    def known(self, school_class=""):
        """Each pupil's name, and the words known in each task, oldest first."""
        rows = [
            (row["name"], *(cell and cell["score"]["known"] for cell in reversed(row["cells"])))
            for row in self.grid(school_class)["rows"]
        ]
        return sorted(rows, key=str)

    def pupils(self, name):
        return [row["pupil"] for row in self.grid()["rows"] if row["name"] == name]

    def change(self, action, **args):
        return self.tab.ask(action, school_class=self.grid()["school_class"]["id"], **args)


def sign_in(tablet, link, name, **more):
    tab = tablet.open(link)
    tab.ask("enter_name", name=name, **more)
    return tab


def code(tab):
    return tab.view["homework"]["result"]["code"]


def do_check(tablet, link, name, pairs, missing=(), **more):
    """Returns the result's code."""
    tab = sign_in(tablet, link, name, **more)
    if tab.view["kind"] == "task":
        tab.ask("try_again")
    Learner(tab, pairs).finish(missing)
    return code(tab)
