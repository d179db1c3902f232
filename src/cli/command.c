#include "cli/command.h"

#include <stdarg.h>

enum exit_status command_misuse(const char *format, ...)
{
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return command_end(&error, EXIT_USAGE);
}
