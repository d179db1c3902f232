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

bool tty_is_there(void);
/* Changes nothing on the terminal yet. Call it before ncurses can take the signals. */
bool tty_open(struct error *error);
void tty_enter(void);
/* Waits briefly for answers still on their way, so that none lands in the shell. */
void tty_leave(void);
/* Stops until the shell says `fg`. The caller leaves first, and enters again. */
void tty_suspend(void);
/* Whether the program was asked to end by SIGUSR1, which is how another takes its run over. */
bool tty_was_superseded(void);
/* If any other signal asked the program to end, this ends it by that signal. */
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
