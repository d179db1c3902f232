#include "cli/progress.h"

#include "base/path.h"
#include "base/text.h"

#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { FIRST_MICROS = 500000, DOT_MICROS = 200000, MOST_NAME_COLUMNS = 24, MOST_DOTS = 30 };

static char opening[NAME_MAX + 32];
static volatile sig_atomic_t dots;

static void on_timer(int number)
{
    (void)number;
    const char *text = dots == 0 ? opening : ".";
    if (dots < MOST_DOTS && write(STDERR_FILENO, text, strlen(text)) > 0)
        dots++;
}

void progress_start(const char *name)
{
    dots = 0;
    if (!isatty(STDERR_FILENO))
        return;
    FILE *text = fmemopen(opening, sizeof opening, "w");
    if (!text)
        return;
    fputs("checking ", text);
    if (text_columns(path_base_name(name)) <= MOST_NAME_COLUMNS)
        text_print(text, path_base_name(name));
    fputs(" .", text);
    fclose(text);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_timer, .sa_flags = SA_RESTART}, NULL);
    setitimer(
        ITIMER_REAL,
        &(struct itimerval){.it_value.tv_usec = FIRST_MICROS, .it_interval.tv_usec = DOT_MICROS},
        NULL);
}

void progress_stop(void)
{
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    if (dots > 0)
        fputs("\r\033[K", stderr);
}
