/* A folder of this process's own, which is the working folder and holds the player's data. It is
 * made on first use and removed at exit. Anything that goes wrong here aborts. */
#ifndef TUMBLEDOWN_SUPPORT_SANDBOX_H
#define TUMBLEDOWN_SUPPORT_SANDBOX_H

#include "base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

#define MUST(condition) ((condition) ? (void)0 : sandbox_fail(__FILE__, __LINE__, #condition))
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

_Noreturn void sandbox_fail(const char *file, int line, const char *condition);
const char *sandbox_enter(void);
/* These two last until a few more have been asked for. */
const char *sandbox_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *sandbox_source(const char *path);
const char *sandbox_program(void);
void sandbox_write(const char *path, const void *bytes, int length);
void sandbox_write_text(const char *path, const char *text);
/* With a NUL after its last byte. */
struct buffer sandbox_read(const char *path);
int sandbox_count_files(const char *pattern);
int sandbox_count(const char *text, const char *part);

struct outcome {
    int status; /* or 128 plus a signal */
    char out[1 << 16], err[1 << 13];
};

/* Runs a command with no terminal. The outcome lasts until the next. */
const struct outcome *sandbox_run(const char *const *words);
#define TUMBLEDOWN(...) sandbox_run(WORDS(sandbox_program(), __VA_ARGS__))
void sandbox_open_pty(int *master, int *slave);
/* In a child: becomes the command, which on Linux dies with this process. */
_Noreturn void sandbox_become(const char *const *words);
int sandbox_status(int wait_status);

#endif
