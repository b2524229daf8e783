"""A class that has done some weeks of homework, for pictures of the class book."""

from random import Random

from memory_match.api.engine import Engine
from tests.engine.device import Device
from tests.engine.drafts import draft, save
from tests.engine.school import Teacher, code, do_check, sign_in

NAMES = [
    "Amara",
    "Ben",
    "Chloe",
    "Dev",
    "Emma",
    "Emma",
    "Farid",
    "Grace",
    "Hugo",
    "Isla",
    "Jonah",
    "Kiri",
]
TOPICS = {
    "Colours": "red rojo blue azul green verde black negro white blanco pink rosa grey gris",
    "Pets": "dog perro cat gato fish pez bird pájaro horse caballo mouse ratón",
    "Food": "bread pan milk leche egg huevo cheese queso rice arroz apple manzana soup sopa",
    "At school": "book libro pen bolígrafo chair silla desk pupitre bag mochila ruler regla",
    "The weather": "sun sol moon luna rain lluvia snow nieve wind viento cloud nube fog niebla",
}
_GAMES = ("Pets", "At school")
_WEEK = 7 * 24 * 3600 * 1000


def sample_class(names=NAMES):
    """Returns the teacher, whose device holds the class book."""
    teacher, dice = Teacher(Device(Engine)), Random(4)
    tablets = [teacher.device.another(seed) for seed in range(2, 2 + len(names))]
    teacher.change("rename_class", name="Year 3")
    teacher.change("add_pupils", names="\n".join(names))
    for title, text in TOPICS.items():
        pairs = list(zip(text.split()[::2], text.split()[1::2], strict=True))
        deck = save(teacher.tab, draft(pairs, title=title))
        link = teacher.set(deck, check=title not in _GAMES, pairs=len(pairs))
        for name, tablet in zip(names, tablets, strict=True):
            tablet.time = teacher.device.time
            for _ in range(dice.choices((0, 1, 2), (3, 14, 1))[0]):
                teacher.take(_do_task(tablet, link, name, pairs, title in _GAMES, dice))
        teacher.device.time += _WEEK
    return teacher


def _do_task(tablet, link, name, pairs, game, dice):
    if not game:
        missing = [word for place, (word, _) in enumerate(pairs) if dice.random() < place / 14]
        return do_check(tablet, link, name, pairs, missing)
    tab = sign_in(tablet, link, name)
    if tab.view["kind"] == "task":
        tab.ask("try_again")
    tab.pool = len(pairs)
    return code(tab.finish(misses=dice.randint(1, 5)))
