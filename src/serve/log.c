#include "serve/log.h"

#include "base/files.h"
#include "base/text.h"
#include "store/board.h"

#include <stdarg.h>
#include <unistd.h>

/* It is one write, of no more than a pipe takes whole, since many processes share the stream. */
void log_line(const char *address, const char *format, ...)
{
    char said[400];
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said, sizeof said, format, arguments);
    va_end(arguments);
    int length = snprintf(line, sizeof line, "%s %.80s%s", board_date(time(NULL)).text,
                          address ? address : "", address ? " " : "");
    for (const char *next = said; *next;)
        length += text_encode(line + length, text_next(&next));
    line[length++] = '\n';
    files_write(STDERR_FILENO, line, length);
}
