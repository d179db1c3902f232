#include "support/sandbox.h"

#include "base/files.h"
#include "base/maths.h"
#include "base/memory.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>

#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

static char folder[] = "/tmp/tumbledown-test-XXXXXX";
static pid_t owner;

void sandbox_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

static void clean_up(void)
{
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *sandbox_enter(void)
{
    if (owner)
        return folder;
    owner = getpid();
    MUST(mkdtemp(folder) && chdir(folder) == 0);
    atexit(clean_up);

    const char *const settings[][2] = {
        {"HOME", folder},   {"XDG_DATA_HOME", folder},  {"XDG_CONFIG_HOME", folder},
        {"USER", "tester"}, {"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}};
    for (int i = 0; i < COUNT_OF(settings); i++)
        setenv(settings[i][0], settings[i][1], 1);
    for (const char *const *name =
             WORDS("LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR", "TMUX", "STY");
         *name; name++)
        unsetenv(*name);
    return folder;
}

const char *sandbox_format(const char *format, ...)
{
    static char texts[16][PATH_MAX];
    static int next;
    char *text = texts[next++ % COUNT_OF(texts)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof texts[0], format, arguments);
    va_end(arguments);
    return text;
}

const char *sandbox_source(const char *path)
{
    return sandbox_format("%s/%s", SOURCE_FOLDER, path);
}

const char *sandbox_program(void)
{
    return BUILD_FOLDER "/tumbledown";
}

void sandbox_write(const char *path, const void *bytes, int length)
{
    sandbox_enter();
    const char *slash = strrchr(path, '/');
    MUST(!slash || files_make_folder(sandbox_format("%.*s", (int)(slash - path), path)));
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    MUST(descriptor >= 0 && files_write(descriptor, bytes, length));
    close(descriptor);
}

void sandbox_write_text(const char *path, const char *text)
{
    sandbox_write(path, text, (int)strlen(text));
}

struct buffer sandbox_read(const char *path)
{
    struct buffer bytes = {0};
    FILE *file = fopen(path, "rb");
    MUST(file);
    for (size_t count = 1; count > 0; bytes.length += (int)count)
        count = fread(buffer_room(&bytes, BUFSIZ), 1, BUFSIZ, file);
    fclose(file);
    bytes.bytes[bytes.length] = '\0';
    return bytes;
}

int sandbox_count_files(const char *pattern)
{
    glob_t found = {0};
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

int sandbox_count(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void sandbox_become(const char *const *words)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    execvp(words[0], (char *const *)words);
    perror(words[0]);
    _exit(127);
}

void sandbox_open_pty(int *master, int *slave)
{
    *master = posix_openpt(O_RDWR | O_NOCTTY);
    MUST(*master >= 0 && fcntl(*master, F_SETFD, FD_CLOEXEC) == 0 && grantpt(*master) == 0 &&
         unlockpt(*master) == 0);
    *slave = open(ptsname(*master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    MUST(*slave >= 0);
}

int sandbox_status(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

static void take_output(FILE *file, char *text, size_t capacity)
{
    rewind(file);
    text[fread(text, 1, capacity - 1, file)] = '\0';
    fclose(file);
}

const struct outcome *sandbox_run(const char *const *words)
{
    static struct outcome outcome;
    sandbox_enter();
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    MUST(out && err);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        sandbox_become(words);
    }
    int status = 0;
    MUST(waitpid(child, &status, 0) == child);
    outcome.status = sandbox_status(status);
    take_output(out, outcome.out, sizeof outcome.out);
    take_output(err, outcome.err, sizeof outcome.err);
    return &outcome;
}
