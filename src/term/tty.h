/* The tty itself: its settings and modes, and the one place that puts them back, however the
 * program ends. Signal handlers need its state, so there is one, and it is static. */
#ifndef TUMBLEDOWN_TERM_TTY_H
#define TUMBLEDOWN_TERM_TTY_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/maths.h"

/* What the signals and the tty have had to say since the last tty_wait(). */
struct tty_news {
    bool is_readable, was_resized, must_suspend, was_continued, must_quit;
};

/* A terminal at the far end of a connection, which this process speaks to without a tty. */
struct tty_remote {
    int socket;
    /* Deals with the socket, without waiting. */
    void (*serve)(void);
    struct tty_remote_state {
        bool has_input, takes_output; /* both are true once it has gone */
        bool waits_to_send;           /* on the socket */
        struct point size;
    } (*look)(void);
    /* As tty_read() and tty_write(). */
    int (*read)(uint8_t *bytes, int most);
    int (*write)(const uint8_t *bytes, int length);
};

/* In place of the standard input and output, before anything else here. NULL is for a connection
 * that has no terminal. */
void tty_use_remote(const struct tty_remote *remote);
bool tty_is_there(void);
/* Changes nothing on the terminal yet. Call it before ncurses can take the signals. */
bool tty_open(struct error *error);
void tty_enter(void);
/* Waits briefly for answers still on their way, so that none lands in the shell. */
void tty_leave(void);
/* Stops until the shell says `fg`. The caller leaves first, and enters again. */
void tty_suspend(void);
/* The signal that asked the program to end, or 0. SIGUSR1 is how another takes its run over. */
int tty_ending_signal(void);
/* Ends the program by that signal, unless it is SIGUSR1 or the terminal is a remote one. */
void tty_obey_signal(void);
void tty_push_keyboard_protocol(struct buffer *out);
/* Has tty_leave() drop all input up to the report of the cursor at `answer`, which `query` asks
 * for. With no query, it does not wait. */
void tty_expect(const char *query, struct point answer);
/* In cells; 80x24 if the tty does not know. */
struct point tty_size(void);
struct tty_news tty_wait(micros_t until, bool for_input, bool for_output);
/* Neither ever blocks. Both return -1 once the terminal is gone. */
int tty_read(uint8_t *bytes, int most);
int tty_write(const uint8_t *bytes, int length);

#endif
