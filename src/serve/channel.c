#include "serve/channel.h"

#include "base/memory.h"

#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A guest may set the first few. The rest would only mislead. */
static const char *const variables[] = {"LANG",     "LC_ALL", "LC_CTYPE", "COLORTERM",
                                        "NO_COLOR", "TERM",   "TMUX",     "TMUX_PANE",
                                        "STY",      "WINDOW", "LINES",    "COLUMNS"};
static const micros_t LAST_OUTPUT_TAKES_AT_MOST = SECONDS(5), HANGING_UP_TAKES_AT_MOST = SECONDS(1);
enum {
    PAUSE_MICROS = 2000,
    GUESTS_VARIABLES = 5,
    MOST_VALUE_BYTES = 64,
    MOST_INPUT_BYTES = 64 << 10
};

static struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel;
    struct channel_wishes wishes;
    struct point size;
    struct buffer input;
    bool is_gone;
} own;

void channel_clear_environment(void)
{
    for (int i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    setenv("LANG", "C.UTF-8", 1); /* the likeliest, until the terminal has answered for itself */
}

/* So that it can name no file. */
static bool set_variable(const char *name, const char *value)
{
    size_t length =
        strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.+@");
    return !own.wishes.command && !value[length] && length <= MOST_VALUE_BYTES && value[0] != '.' &&
           setenv(name, value, 1) == 0;
}

/* libssh gives each of these the session and the channel, of which there is only one. */
#define CALLBACK(name, ...)                                                                        \
    static int name(ssh_session session __attribute__((unused)),                                   \
                    ssh_channel channel __attribute__((unused)), __VA_ARGS__)
#define UNUSED __attribute__((unused))

CALLBACK(on_variable, const char *name, const char *value, void *context UNUSED)
{
    for (int i = 0; i < GUESTS_VARIABLES; i++)
        if (strcmp(name, variables[i]) == 0)
            return !set_variable(name, value);
    return 1;
}

CALLBACK(on_resize, int columns, int rows, int width UNUSED, int height UNUSED,
         void *context UNUSED)
{
    own.size = (struct point){columns, rows};
    return 0;
}

CALLBACK(on_terminal, const char *term, int columns, int rows, int width UNUSED, int height UNUSED,
         void *context UNUSED)
{
    if (own.wishes.command)
        return -1;
    set_variable("TERM", term);
    own.size = (struct point){columns, rows};
    own.wishes.has_terminal = true;
    return 0;
}

CALLBACK(on_command, const char *command, void *context UNUSED)
{
    if (own.wishes.command)
        return 1;
    own.wishes.command = memory_format("%s", command);
    return 0;
}

CALLBACK(on_shell, void *context)
{
    return on_command(session, channel, "", context);
}

/* What there is no room for is dropped. A guest who sends that much is about to be let go. */
CALLBACK(on_data, void *bytes, uint32_t length, int is_stderr, void *context UNUSED)
{
    if (!is_stderr)
        buffer_add(&own.input, bytes, min_int((int)length, MOST_INPUT_BYTES - own.input.length));
    return (int)length;
}

static void on_close(ssh_session session UNUSED, ssh_channel channel UNUSED, void *context UNUSED)
{
    own.is_gone = true;
}

void channel_attach(ssh_session session, ssh_event event)
{
    own.session = session;
    own.event = event;
}

ssh_channel channel_open(void)
{
    static struct ssh_channel_callbacks_struct callbacks = {
        .size = sizeof callbacks,
        .channel_data_function = on_data,
        .channel_close_function = on_close,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_variable,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
    };
    if (own.channel || !(own.channel = ssh_channel_new(own.session)))
        return NULL;
    ssh_set_channel_callbacks(own.channel, &callbacks);
    return own.channel;
}

const struct channel_wishes *channel_wishes(void)
{
    return &own.wishes;
}

bool channel_is_gone(void)
{
    return own.is_gone || ssh_get_status(own.session) & (SSH_CLOSED | SSH_CLOSED_ERROR);
}

static void serve(void)
{
    ssh_event_dopoll(own.event, 0);
}

static bool waits_to_send(void)
{
    return ssh_get_poll_flags(own.session) & SSH_WRITE_PENDING;
}

void channel_serve_until(micros_t until)
{
    struct pollfd socket = {ssh_get_fd(own.session), waits_to_send() ? POLLIN | POLLOUT : POLLIN,
                            0};
    poll(&socket, 1, (int)(clock_later(until - clock_now(), 0) / MILLISECONDS(1)) + 1);
    serve();
}

/* libssh would wait on a full window, and would queue without end for a full socket. */
static int room_to_write(void)
{
    uint32_t window = ssh_channel_window_size(own.channel);
    return waits_to_send() ? 0 : (int)(window < INT_MAX ? window : INT_MAX);
}

static struct tty_remote_state look(void)
{
    bool is_gone = channel_is_gone();
    return (struct tty_remote_state){is_gone || own.input.length > 0,
                                     is_gone || room_to_write() > 0, waits_to_send(), own.size};
}

static int read_input(uint8_t *bytes, int most)
{
    int length = min_int(own.input.length, most);
    if (length == 0)
        return channel_is_gone() ? -1 : 0;
    memcpy(bytes, own.input.bytes, (size_t)length);
    buffer_drop_front(&own.input, length);
    return length;
}

static int write_with(int (*write_to)(ssh_channel, const void *, uint32_t), const uint8_t *bytes,
                      int length)
{
    length = channel_is_gone() ? -1 : min_int(length, room_to_write());
    return length > 0 ? max_int(write_to(own.channel, bytes, (uint32_t)length), -1) : length;
}

static int write_output(const uint8_t *bytes, int length)
{
    return write_with(ssh_channel_write, bytes, length);
}

const struct tty_remote *channel_as_terminal(void)
{
    static struct tty_remote remote = {0, serve, look, read_input, write_output};
    remote.socket = ssh_get_fd(own.session);
    return &remote;
}

/* A terminal has one stream, and wants a carriage return before each line feed. */
static void send_text(const char *text, bool is_error, micros_t until)
{
    bool has_terminal = own.wishes.has_terminal;
    struct buffer out = {0};
    for (; *text; text++) {
        buffer_add(&out, "\r", has_terminal && *text == '\n');
        buffer_add(&out, text, 1);
    }
    for (int sent = 0, count = 0; sent < out.length && count >= 0 && clock_now() < until;
         sent += count) {
        count = write_with(is_error && !has_terminal ? ssh_channel_write_stderr : ssh_channel_write,
                           out.bytes + sent, out.length - sent);
        if (count == 0)
            channel_serve_until(until);
    }
    buffer_free(&out);
}

void channel_finish(const char *out, const char *errors, int status)
{
    micros_t until = clock_now() + LAST_OUTPUT_TAKES_AT_MOST;
    send_text(errors, true, until);
    send_text(out, false, until);
    if (channel_is_gone())
        return;
    ssh_channel_request_send_exit_status(own.channel, status);
    ssh_channel_send_eof(own.channel);
    ssh_channel_close(own.channel);
    until = clock_now() + HANGING_UP_TAKES_AT_MOST;
    while (!(ssh_get_status(own.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           clock_now() < until) {
        channel_serve_until(until);
        usleep(PAUSE_MICROS); /* so that one who goes on sending costs little */
    }
}
