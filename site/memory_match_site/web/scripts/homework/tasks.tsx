// The tasks that have been opened on this device, so that their results can be found with no link.

import { useState } from "preact/hooks";
import { askAndStore, askLater } from "../engine/ask.ts";
import type { OpenedTaskView } from "../generated/protocol.ts";
import { taskTitle } from "../labels/names.ts";
import { Icon } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Item } from "../ui/components/item.tsx";
import { dotted, locale, say } from "../ui/messages.ts";
import { Removable } from "./removable.tsx";
import { useList } from "./use-list.ts";

export async function openHomework() {
  const tasks = (await askLater("opened_tasks"))?.answer;
  if (tasks) showDialog(<Tasks first={tasks} />);
}

function Tasks({ first }: { first: OpenedTaskView[] }) {
  const tasks = useList("opened_tasks", first);
  const [opened, setOpened] = useState(false);
  const open = async (task: string) =>
    setOpened(Boolean(await askLater("open_task_again", { task })));
  return (
    <Dialog id="homework" title={say("homework-title")} closed={opened || !tasks.length}>
      <ul class="menu">
        {tasks.map(({ task, title, check, opened, results }) => (
          <Removable
            key={task}
            name={taskTitle(title)}
            question={say("homework-remove-task-question", {
              name: taskTitle(title),
              count: results,
            })}
            remove={() => askAndStore("forget_task", { task })}
          >
            <Item
              picture={<Icon name={check ? "mode-learn" : "cards"} />}
              title={<bdi>{taskTitle(title)}</bdi>}
              about={dotted([
                check ? say("homework-check") : say("homework-game"),
                new Date(opened).toLocaleDateString(locale, { month: "short", day: "numeric" }),
                results > 0 && say("homework-result-count", { count: results }),
              ])}
              onClick={() => open(task)}
            />
          </Removable>
        ))}
      </ul>
    </Dialog>
  );
}
