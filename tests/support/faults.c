#include "support/faults.h"

#include "store/database.h"
#include "support/sandbox.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/ptrace.h>
#endif

enum { NOBODY = 65534 };

static struct {
    enum fault fault;
    const char *folder;
    struct rlimit usual;
    struct database locker;
    bool was_root;
} now;

static void set_modes(const char *modes)
{
    MUST(sandbox_run(WORDS("chmod", "-R", modes, now.folder))->status == 0);
}

/* Root may write anything, so it steps down. */
static void forbid_writing(void)
{
    set_modes("a+rX,a-w");
    now.was_root = geteuid() == 0;
    MUST(chmod(sandbox_enter(), 0755) == 0 && (!now.was_root || seteuid(NOBODY) == 0));
}

void faults_begin(enum fault fault, const char *folder)
{
    struct error error;
    now.fault = fault;
    now.folder = folder;
    if (fault == FAULT_FULL) {
        signal(SIGXFSZ, SIG_IGN);
        MUST(getrlimit(RLIMIT_FSIZE, &now.usual) == 0 &&
             setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, now.usual.rlim_max}) == 0);
    } else if (fault == FAULT_LOCKED) {
        MUST(
            database_open(&now.locker, (struct database_place){folder, true}, SECONDS(60), &error));
        database_begin(&now.locker);
        MUST(database_check(&now.locker, &error));
    } else {
        forbid_writing();
    }
}

void faults_end(void)
{
    if (now.fault == FAULT_FULL) {
        MUST(setrlimit(RLIMIT_FSIZE, &now.usual) == 0);
    } else if (now.fault == FAULT_LOCKED) {
        database_close(&now.locker);
    } else {
        MUST(!now.was_root || seteuid(0) == 0);
        set_modes("u+w");
    }
}

bool faults_kill(void (*prepare)(void), void (*work)(void), int system_calls)
{
    int status = 0;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        prepare();
#ifdef __linux__
        MUST(ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0 && raise(SIGSTOP) == 0);
#endif
        work();
        _exit(0);
    }
    MUST(waitpid(child, &status, 0) == child);
#ifdef __linux__
    /* It stops on its way into each call, and out. */
    for (int stops = 2 * system_calls; stops > 0 && WIFSTOPPED(status); stops--) {
        MUST(WSTOPSIG(status) == SIGSTOP || WSTOPSIG(status) == SIGTRAP);
        MUST(ptrace(PTRACE_SYSCALL, child, NULL, NULL) == 0 && waitpid(child, &status, 0) == child);
    }
#else
    (void)system_calls;
#endif
    if (!WIFSTOPPED(status)) {
        MUST(status == 0);
        return false;
    }
    MUST(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
    return true;
}
