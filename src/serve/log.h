/* The server's log, on standard error. */
#ifndef TUMBLEDOWN_SERVE_LOG_H
#define TUMBLEDOWN_SERVE_LOG_H

/* One line, after the time and the address, which may be NULL. Whatever it holds stays text. */
void log_line(const char *address, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
