#include "term/tty.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen; no cursor or wrapping; reports of focus, mouse buttons and pastes. */
static const char ENTER[] =
    "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[?1000h\033[?1006h\033[?2004h\033(B\033[r";
static const char END_REPORTS[] = "\033[?2026l\033[?2004l\033[?1006l\033[?1000l\033[?1004l\033[r";
static const char LEAVE[] = "\033[m\033[H\033[2J\033[?7h\033[?25h\033[?1049l";
static const char PUSH_KEYBOARD[] = "\033[>15u", POP_KEYBOARD[] = "\033[<u";

static const micros_t LEAVING_TAKES_AT_MOST = MILLISECONDS(800);
enum { CRASH_STACK_BYTES = 64 << 10 };

static const int ending_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                     SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int noted_signals[] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

static struct {
    int descriptor; /* opened afresh, so that O_NONBLOCK never reaches the shell's */
    bool is_remote;
    const struct tty_remote *remote;
    struct point remote_size; /* when that was last asked for */
    struct termios saved;
    sigset_t waiting_mask;
    volatile sig_atomic_t is_entered, has_pushed;
    const char *volatile last_query;
    struct point last_place;
    char last_answer[32];
    volatile sig_atomic_t was_resized, must_suspend, was_continued, ending_signal;
} tty;

enum readiness { READABLE = 1, WRITABLE = 2 };

/* Not by poll(), which does not work on a tty in macOS. A tty that has hung up is ready for both.
 */
static int select_for(int wanted, micros_t until, const sigset_t *mask)
{
    micros_t left = clock_later(until - clock_now(), 0);
    struct timespec timeout = {left / SECONDS(1), left % SECONDS(1) * 1000};
    fd_set reads;
    fd_set writes;
    FD_ZERO(&reads);
    FD_ZERO(&writes);
    if (wanted & READABLE)
        FD_SET(tty.descriptor, &reads);
    if (wanted & WRITABLE)
        FD_SET(tty.descriptor, &writes);
    if (pselect(tty.descriptor + 1, &reads, &writes, NULL, until >= CLOCK_NEVER ? NULL : &timeout,
                mask) <= 0)
        return 0;
    return (FD_ISSET(tty.descriptor, &reads) ? READABLE : 0) |
           (FD_ISSET(tty.descriptor, &writes) ? WRITABLE : 0);
}

static bool was_remote_resized(struct tty_remote_state state)
{
    return state.size.x != tty.remote_size.x || state.size.y != tty.remote_size.y;
}

static int readiness_of(struct tty_remote_state state)
{
    return (state.has_input ? READABLE : 0) | (state.takes_output ? WRITABLE : 0);
}

/* It may return early with nothing. */
static int wait_for(int wanted, micros_t until, const sigset_t *mask)
{
    if (!tty.remote)
        return select_for(wanted, until, mask);
    struct tty_remote_state state = tty.remote->look();
    if (readiness_of(state) & wanted || (mask && was_remote_resized(state)))
        return readiness_of(state) & wanted;
    if (!select_for(READABLE | (state.waits_to_send ? WRITABLE : 0), until, mask))
        return 0;
    tty.remote->serve();
    return readiness_of(tty.remote->look()) & wanted;
}

static bool is_ready(enum readiness wanted, micros_t until)
{
    while (clock_now() < until)
        if (wait_for((int)wanted, until, NULL))
            return true;
    return false;
}

static int transferred(ssize_t count)
{
    if (count > 0)
        return (int)count;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

int tty_read(uint8_t *bytes, int most)
{
    return tty.remote ? tty.remote->read(bytes, most)
                      : transferred(read(tty.descriptor, bytes, (size_t)most));
}

int tty_write(const uint8_t *bytes, int length)
{
    return tty.remote ? tty.remote->write(bytes, length)
                      : transferred(write(tty.descriptor, bytes, (size_t)length));
}

static void write_all(const char *text, micros_t until)
{
    for (int written = 0; *text && is_ready(WRITABLE, until); text += written)
        if ((written = tty_write((const uint8_t *)text, (int)strlen(text))) < 0)
            return;
}

/* Answers come in order, so the answer to one last query comes after all the others. */
static void swallow_answers(micros_t until)
{
    for (const char *next = tty.last_answer; *next && is_ready(READABLE, until);) {
        char byte = 0;
        if (tty_read((uint8_t *)&byte, 1) < 0)
            return;
        next = byte == *next ? next + 1 : tty.last_answer + (byte == tty.last_answer[0]);
    }
}

/* Runs in signal handlers too. */
void tty_leave(void)
{
    if (!tty.is_entered)
        return;
    micros_t until = clock_now() + LEAVING_TAKES_AT_MOST;
    if (!is_ready(WRITABLE, clock_now() + MILLISECONDS(50)))
        tcflush(tty.descriptor, TCOFLUSH);
    write_all(tty.has_pushed ? POP_KEYBOARD : "", until);
    write_all(END_REPORTS, until);
    write_all(tty.last_query ? tty.last_query : "", until);
    write_all(LEAVE, until);
    if (tty.last_query)
        swallow_answers(until);
    tcflush(tty.descriptor, TCIFLUSH);
    tcsetattr(tty.descriptor, TCSANOW, &tty.saved);
    tty.is_entered = tty.has_pushed = 0;
    tty.last_query = NULL;
}

static void on_signal(int number)
{
    if (number == SIGWINCH)
        tty.was_resized = 1;
    else if (number == SIGTSTP)
        tty.must_suspend = 1;
    else if (number == SIGCONT)
        tty.was_continued = 1;
    else
        tty.ending_signal = number;
}

/* A remote terminal is restored through a library, which may be what crashed. */
static void on_crash(int number)
{
    signal(SIGALRM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &tty.waiting_mask, NULL);
    alarm(2);
    tty_leave();
    raise(number);
}

static void catch_signals(const int *numbers, int count, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigset_t caught;
    sigemptyset(&caught);
    for (int i = 0; i < count; i++) {
        sigaction(numbers[i], &action, NULL);
        sigaddset(&caught, numbers[i]);
        sigdelset(&tty.waiting_mask, numbers[i]);
    }
    if (handler == on_signal) /* these arrive only inside tty_wait() */
        sigprocmask(SIG_BLOCK, &caught, NULL);
}

void tty_use_remote(const struct tty_remote *remote)
{
    tty.is_remote = true;
    tty.remote = remote;
}

bool tty_is_there(void)
{
    return tty.is_remote ? tty.remote != NULL : isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* After su, the device belongs to someone else. */
static int open_own(void)
{
    const int flags = O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDOUT_FILENO);
    int descriptor = name ? open(name, flags) : -1;
    return descriptor >= 0 ? descriptor : open("/dev/tty", flags);
}

bool tty_open(struct error *error)
{
    static char crash_stack[CRASH_STACK_BYTES];
    if (!tty_is_there())
        return error_set(error, "this needs a terminal; over SSH, use ssh -t");
    tty.descriptor = tty.remote ? tty.remote->socket : open_own();
    if (tty.descriptor < 0 || tty.descriptor >= FD_SETSIZE)
        return error_set(error, "cannot open the terminal: %s",
                         strerror(tty.descriptor < 0 ? errno : EMFILE));
    sigprocmask(SIG_BLOCK, NULL, &tty.waiting_mask);
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    catch_signals(ending_signals, COUNT_OF(ending_signals), on_signal, 0);
    catch_signals(noted_signals, COUNT_OF(noted_signals), on_signal, 0);
    catch_signals(crash_signals, COUNT_OF(crash_signals), on_crash,
                  (int)(SA_RESETHAND | SA_ONSTACK));
    return true;
}

/* Ctrl-C and Ctrl-Z come as keys, as they must under the kitty protocol anyway. */
void tty_enter(void)
{
    if (!tty.is_entered) {
        tcdrain(tty.descriptor); /* in the background this stops, until the settings are ours */
        tcgetattr(tty.descriptor, &tty.saved);
    }
    struct termios raw = tty.saved;
    cfmakeraw(&raw);
    tcsetattr(tty.descriptor, TCSANOW, &raw);
    tty.is_entered = 1;
    write_all(ENTER, clock_now() + SECONDS(1));
}

static void take_default_action(int number, pid_t whom)
{
    struct sigaction ours;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whom, number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    sigprocmask(SIG_BLOCK, &only, NULL);
    sigaction(number, &ours, NULL);
}

void tty_suspend(void)
{
    take_default_action(SIGTSTP, 0);
}

int tty_ending_signal(void)
{
    return tty.ending_signal;
}

void tty_obey_signal(void)
{
    if (tty.ending_signal && tty.ending_signal != SIGUSR1 && !tty.is_remote)
        take_default_action(tty.ending_signal, getpid());
}

void tty_push_keyboard_protocol(struct buffer *out)
{
    buffer_add_text(out, tty.has_pushed ? "" : PUSH_KEYBOARD);
    tty.has_pushed = 1;
}

void tty_expect(const char *query, struct point answer)
{
    if (answer.x != tty.last_place.x || answer.y != tty.last_place.y)
        snprintf(tty.last_answer, sizeof tty.last_answer, "\033[%d;%dR", answer.y, answer.x);
    tty.last_place = answer;
    tty.last_query = query;
}

struct point tty_size(void)
{
    struct winsize window = {0};
    struct point size = {0};
    if (tty.remote)
        size = tty.remote_size = tty.remote->look().size;
    else if (ioctl(tty.descriptor, TIOCGWINSZ, &window) == 0)
        size = (struct point){window.ws_col, window.ws_row};
    return size.x > 0 && size.y > 0 ? size : (struct point){80, 24};
}

/* pselect() takes no signal while there is input, so a flood of it would keep them all out. */
static void take_signals(void)
{
    pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &tty.waiting_mask);
}

struct tty_news tty_wait(micros_t until, bool for_input, bool for_output)
{
    int ready = wait_for((for_input ? READABLE : 0) | (for_output ? WRITABLE : 0), until,
                         &tty.waiting_mask);
    if (ready || clock_now() < until)
        take_signals();
    tty.was_resized |= tty.remote && was_remote_resized(tty.remote->look());
    struct tty_news news = {
        .is_readable = ready & READABLE,
        .was_resized = tty.was_resized,
        .must_suspend = tty.must_suspend,
        .was_continued = tty.was_continued,
        .must_quit = tty.ending_signal,
    };
    tty.was_resized = tty.must_suspend = tty.was_continued = 0;
    return news;
}
