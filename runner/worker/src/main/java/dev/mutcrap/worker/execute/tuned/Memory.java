package dev.mutcrap.worker.execute.tuned;

import java.util.List;

/** Where findings go for later runs. All threads share it. */
interface Memory {
    Memory NONE = new Memory() {
        @Override
        public void keep(Task task) {}

        @Override
        public void withdraw(List<Task> tasks) {}
    };

    /** After each turn of a task, also one that has left it without a finding. */
    void keep(Task task);

    void withdraw(List<Task> tasks);
}
