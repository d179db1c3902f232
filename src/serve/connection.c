#include "serve/connection.h"

#include "base/allowance.h"
#include "base/memory.h"
#include "serve/channel.h"
#include "serve/log.h"
#include "serve/premises.h"

#include <ctype.h>
#include <fcntl.h>
#include <libssh/callbacks.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* libssh calls functions with more than they need. */
#define UNUSED __attribute__((unused))

static const micros_t GREETING_TAKES_AT_MOST = SECONDS(1);
/* zlib's search misses the cache at every step, since a guest's process sleeps between pictures.
 * The usual level is the lowest that cuts the bytes to a third. */
enum { USUAL_LEVEL = 5, CROWDED_LEVEL = 1, CROWDED_FROM_EACH_CORE = 24 };
enum { MOST_REFUSALS_LOGGED = 4 };

struct connection {
    const struct address *address;
    ssh_session session;
    char *user, *key; /* NULL until they have logged in; and then if they had no key */
    char fingerprint[PREMISES_FINGERPRINT_CAPACITY];
    int refusals;
};

void connection_prepare(void)
{
    channel_clear_environment();
}

/* Compression cuts the bytes to a third, but most clients do not ask for it. These take it if it is
 * all that is offered, and others would fail to connect. They speak first, so look. */
static bool takes_compression(int socket)
{
    static const char *const clients[] = {"SSH-2.0-OpenSSH_", "SSH-2.0-PuTTY_Release_"};
    char greeting[32] = "";
    poll(&(struct pollfd){socket, POLLIN, 0}, 1, (int)(GREETING_TAKES_AT_MOST / MILLISECONDS(1)));
    if (recv(socket, greeting, sizeof greeting - 1, MSG_PEEK) <= 0)
        return false;
    for (int i = 0; i < COUNT_OF(clients); i++)
        if (strncmp(greeting, clients[i], strlen(clients[i])) == 0)
            return isdigit((unsigned char)greeting[strlen(clients[i])]);
    return false;
}

/* Any key will do, but it is theirs only once its signature has been checked. */
static int on_key(ssh_session session UNUSED, const char *user, ssh_key key, char signature,
                  void *context)
{
    struct connection *connection = context;
    char *base64 = NULL;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID || connection->user ||
        ssh_pki_export_pubkey_base64(key, &base64) != SSH_OK)
        return SSH_AUTH_DENIED;
    connection->user = memory_format("%s", user);
    connection->key = memory_format("%s %s", ssh_key_type_to_char(ssh_key_type(key)), base64);
    premises_fingerprint(key, connection->fingerprint);
    ssh_string_free_char(base64);
    return SSH_AUTH_SUCCESS;
}

static ssh_channel on_channel(ssh_session session UNUSED, void *context)
{
    return ((const struct connection *)context)->user ? channel_open() : NULL;
}

/* NULL for what clients ask as a matter of course. */
static const char *name_refused(ssh_message message)
{
    int type = ssh_message_type(message);
    int subtype = ssh_message_subtype(message);
    if (type == SSH_REQUEST_CHANNEL_OPEN ||
        (type == SSH_REQUEST_GLOBAL && subtype == SSH_GLOBAL_REQUEST_TCPIP_FORWARD))
        return "forwarding, or a second channel";
    if (type == SSH_REQUEST_CHANNEL && subtype == SSH_CHANNEL_REQUEST_SUBSYSTEM)
        return "a subsystem";
    return NULL;
}

/* A guest with no key is let in by being asked no questions. Returning 1 refuses the message. */
static int on_message(ssh_session session UNUSED, ssh_message message, void *context)
{
    struct connection *connection = context;
    const char *refused = name_refused(message);
    if (ssh_message_type(message) == SSH_REQUEST_AUTH && !connection->user &&
        ssh_message_subtype(message) == SSH_AUTH_METHOD_INTERACTIVE &&
        ssh_message_auth_user(message)) {
        connection->user = memory_format("%s", ssh_message_auth_user(message));
        return ssh_message_auth_reply_success(message, 0) != SSH_OK;
    }
    if (refused && connection->refusals++ < MOST_REFUSALS_LOGGED)
        log_line(connection->address->whole, "refused: %s", refused);
    return 1;
}

static bool set_up(struct connection *connection, ssh_bind bind, struct arrival arrival)
{
    int socket = arrival.socket;
    bool is_crowded = arrival.other_guests > CROWDED_FROM_EACH_CORE * sysconf(_SC_NPROCESSORS_ONLN);
    static struct ssh_server_callbacks_struct callbacks = {.size = sizeof callbacks,
                                                           .auth_pubkey_function = on_key,
                                                           .channel_open_request_session_function =
                                                               on_channel};
    ssh_session session = connection->session = ssh_new();
    fcntl(socket, F_SETFL, O_NONBLOCK);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    const char *methods = takes_compression(socket) ? "zlib@openssh.com" : "zlib@openssh.com,none";
    if (!session || ssh_bind_accept_fd(bind, session, socket) != SSH_OK)
        return false;
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, methods);
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none");
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_LEVEL,
                    &(int){is_crowded ? CROWDED_LEVEL : USUAL_LEVEL});
    callbacks.userdata = connection;
    ssh_set_server_callbacks(session, &callbacks);
    ssh_set_message_callback(session, on_message, connection);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
    ssh_set_blocking(session, 0);
    return true;
}

/* The key exchange is only begun here, and goes on as the socket is served. */
static bool log_in(struct connection *connection, const struct guest_limits *limits, micros_t until,
                   struct error *error)
{
    ssh_session session = connection->session;
    struct allowance allowance = allowance_start(limits->cpu_percent, clock_now());
    ssh_event event = ssh_event_new();
    bool has_begun =
        ssh_handle_key_exchange(session) != SSH_ERROR && ssh_event_add_session(event, session) == 0;
    channel_attach(session, event);
    while (has_begun && !channel_wishes()->command && !channel_is_gone() && clock_now() < until) {
        channel_serve_until(until);
        allowance_spend(&allowance, clock_now());
    }
    if (channel_wishes()->command)
        return true;
    if (has_begun && !channel_is_gone())
        return error_set(error, "logging in took more than %d second%s", limits->login_seconds,
                         limits->login_seconds == 1 ? "" : "s");
    return error_set(error, "it never started a game: %.200s", ssh_get_error(session));
}

static void log_departure(const struct address *address, const struct serve_guest *guest,
                          int status, const char *errors, micros_t stay)
{
    const char *colon = strchr(errors, ':');
    const char *reason = colon ? colon + 2 : errors;
    int length = (int)strcspn(reason, "\n");
    if (status != 0)
        log_line(address->whole, "refused: %.*s", length, reason);
    else
        log_line(address->whole, "left: %.64s, after %d s, %d pictures and %d lost ticks%s%.*s",
                 guest->player[0] ? guest->player : guest->user, (int)(stay / SECONDS(1)),
                 guest->tally.pictures, guest->tally.lost_ticks, length ? ": " : "", length,
                 reason);
}

static void attend_guest(const struct connection *connection, const struct options *options,
                         serve_attend_t *attend)
{
    const struct channel_wishes *wishes = channel_wishes();
    char *texts[2] = {NULL, NULL};
    size_t lengths[2];
    FILE *errors = open_memstream(&texts[1], &lengths[1]);
    struct serve_guest guest = {.address = connection->address->host,
                                .user = connection->user,
                                .key = connection->key,
                                .command = wishes->command,
                                .has_terminal = wishes->has_terminal,
                                .out = open_memstream(&texts[0], &lengths[0])};
    if (!errors || !guest.out)
        abort();
    log_line(connection->address->whole, "arrived: %.64s, with %s%s%s%.100s", guest.user,
             guest.key ? "the key " : "no key", connection->fingerprint,
             guest.command[0] ? ", for: " : "", guest.command);
    micros_t start = clock_now();
    error_print_to(errors);
    tty_use_remote(guest.has_terminal ? channel_as_terminal() : NULL);
    int status = attend(options, &guest);
    error_print_to(NULL);
    fclose(errors);
    fclose(guest.out);
    log_departure(connection->address, &guest, status, texts[1], clock_now() - start);
    channel_finish(texts[0], texts[1], status);
}

void connection_run(ssh_bind bind, struct arrival arrival, const struct options *options,
                    serve_attend_t *attend)
{
    struct connection connection = {.address = &arrival.address};
    struct error error = {"it could not be taken on"};
    micros_t until = clock_now() + SECONDS(options->limits.login_seconds);
    if (set_up(&connection, bind, arrival) &&
        log_in(&connection, &options->limits, until, &error)) {
        attend_guest(&connection, options, attend);
        return;
    }
    log_line(arrival.address.whole, "refused: %s", error.message);
    ssh_session_set_disconnect_message(connection.session, error.message);
    ssh_disconnect(connection.session);
}
