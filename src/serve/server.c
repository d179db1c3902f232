#include "serve/server.h"

#include "base/memory.h"
#include "base/text.h"
#include "run/upgrade.h"
#include "serve/address.h"
#include "serve/connection.h"
#include "serve/log.h"
#include "serve/premises.h"
#include "serve/refusal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

static const char USUAL_ADDRESS[] = "127.0.0.1:2222";
/* Elliptic curves only: a client could make the others cost a thousand times as much. */
static const char KEY_EXCHANGES[] =
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256";
static const int caught_signals[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};
static const micros_t GOODBYES_TAKE_AT_MOST = SECONDS(10), TIDY_EVERY = MILLISECONDS(100);
enum { MOST_ACCEPTED_AT_ONCE = 32 };

struct child {
    pid_t pid;
    char origin[PRESENCE_ORIGIN_CAPACITY];
    struct address address;
};

struct server {
    const struct options *options;
    serve_attend_t *attend;
    int listener;
    ssh_bind bind;
    sigset_t usual_mask;
    struct child *children;
    int count, capacity;
    struct refusals refusals;
};

static volatile sig_atomic_t must_stop;

static void on_signal(int number)
{
    must_stop |= number != SIGCHLD;
}

/* They arrive only while it sleeps. Under nohup, a hang-up stays ignored. */
static void catch_signals(struct server *server)
{
    sigset_t caught;
    sigemptyset(&caught);
    for (int i = 0; i < COUNT_OF(caught_signals); i++) {
        if (signal(caught_signals[i], SIG_IGN) != SIG_IGN || caught_signals[i] != SIGHUP)
            sigaction(caught_signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
        sigaddset(&caught, caught_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &caught, &server->usual_mask);
    signal(SIGPIPE, SIG_IGN);
}

static void sleep_for(const struct server *server, int listener, micros_t time)
{
    fd_set reads;
    FD_ZERO(&reads);
    if (listener >= 0)
        FD_SET(listener, &reads);
    struct timespec timeout = {time / SECONDS(1), time % SECONDS(1) * 1000};
    if (pselect(listener + 1, &reads, NULL, NULL, time == CLOCK_NEVER ? NULL : &timeout,
                &server->usual_mask) > 0)
        pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &server->usual_mask);
}

/* In a session of its own, it is told to stop by the server alone. */
static _Noreturn void become_guest(struct server *server, int socket, struct address address)
{
    setsid();
    close(server->listener);
    refusal_tidy(&server->refusals, CLOCK_NEVER);
    for (int i = 0; i < COUNT_OF(caught_signals); i++)
        signal(caught_signals[i], SIG_DFL);
    sigprocmask(SIG_SETMASK, &server->usual_mask, NULL);
    connection_run(server->bind, (struct arrival){socket, address, server->count}, server->options,
                   server->attend);
    _exit(0);
}

static bool has_room_for(const struct server *server, const char *origin, struct error *error)
{
    const struct guest_limits *limits = &server->options->limits;
    int alike = 0;
    for (int i = 0; i < server->count; i++)
        alike += strcmp(server->children[i].origin, origin) == 0;
    if (server->count >= limits->guests)
        return presence_refuse_as_full(limits->guests, error);
    return alike < limits->of_address || presence_refuse_origin(limits->of_address, error);
}

static void let_in(struct server *server, int socket, struct address address)
{
    struct error error;
    struct child child = {.pid = -1, .address = address};
    presence_origin(child.origin, address.host);
    if (has_room_for(server, child.origin, &error) && (child.pid = fork()) < 0)
        error_set(&error, "the server is too busy; please try again later");
    if (child.pid == 0)
        become_guest(server, socket, address);
    if (child.pid < 0) {
        log_line(address.whole, "refused: %s", error.message);
        refusal_send(&server->refusals, socket, error.message);
        return;
    }
    close(socket);
    server->children =
        memory_reserve(server->children, &server->capacity, server->count + 1, sizeof child);
    server->children[server->count++] = child;
}

static void reap(struct server *server)
{
    int status = 0;
    for (pid_t pid = 0; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
        for (struct child *child = server->children; child < server->children + server->count;
             child++) {
            if (child->pid != pid)
                continue;
            if (WIFSIGNALED(status) || WEXITSTATUS(status) != 0)
                log_line(child->address.whole, "left: its process ended with: %s",
                         WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "a fault");
            *child = server->children[--server->count];
        }
}

static void accept_guests(struct server *server)
{
    for (int i = 0; i < MOST_ACCEPTED_AT_ONCE; i++) {
        struct sockaddr_storage from;
        socklen_t length = sizeof from;
        int socket = accept(server->listener, (struct sockaddr *)&from, &length);
        if (socket < 0 && (errno == EMFILE || errno == ENFILE || errno == ENOMEM))
            sleep_for(server, -1, TIDY_EVERY);
        if (socket < 0)
            return;
        let_in(server, socket, address_of(&from, length));
    }
}

static void signal_guests(const struct server *server, int number)
{
    for (int i = 0; i < server->count; i++)
        kill(server->children[i].pid, number);
}

static void see_guests_out(struct server *server)
{
    log_line(NULL, "closing, with %d guest%s", server->count, server->count == 1 ? "" : "s");
    signal_guests(server, SIGTERM);
    signal_guests(server, SIGCONT);
    for (micros_t until = clock_now() + GOODBYES_TAKE_AT_MOST; server->count > 0; reap(server)) {
        sleep_for(server, -1, TIDY_EVERY);
        if (clock_now() > until)
            signal_guests(server, SIGKILL);
    }
}

static void announce(const struct address *address, const char *folder, ssh_key key)
{
    char fingerprint[PREMISES_FINGERPRINT_CAPACITY];
    char host[256] = "";
    if (!address->is_any || gethostname(host, sizeof host - 1) != 0)
        snprintf(host, sizeof host, "%s", address->host);
    bool is_usual_port = strcmp(address->port, "22") == 0;
    premises_fingerprint(key, fingerprint);
    fputs("The arcade in ", stdout);
    text_print(stdout, folder);
    printf(" is open on %s. To play:\n\n    ssh %s%s%sNAME@%s\n\nIts key's fingerprint is %s\n%s",
           address->whole, is_usual_port ? "" : "-p ", is_usual_port ? "" : address->port,
           is_usual_port ? "" : " ", host, fingerprint,
           address->is_loopback ? "Only this machine can reach it. For others, add --listen :2222\n"
                                : "");
    fflush(stdout);
}

/* Version 1.0's files are taken in now, so that no guest waits for that. A connection to the
 * database must not cross a fork, so it is closed again. */
static bool check_records(const struct options *options, struct error *error)
{
    struct records records;
    struct error fault;
    records_open(&records, ".", true, options->run.replay_megabytes);
    struct database *database = records_to_write(&records, error);
    if (database && upgrade_has_fault(database, &fault))
        error_print(&fault);
    records_close(&records);
    return database != NULL;
}

/* The bind takes the key over. It reads no file of the system's. */
static ssh_bind make_bind(ssh_key key)
{
    ssh_bind bind = ssh_bind_new();
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_BANNER, "tumbledown");
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES);
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    return bind;
}

static void serve(struct server *server)
{
    while (!must_stop) {
        sleep_for(server, server->listener, server->refusals.count > 0 ? TIDY_EVERY : CLOCK_NEVER);
        reap(server);
        refusal_tidy(&server->refusals, clock_now());
        accept_guests(server);
    }
    close(server->listener);
    see_guests_out(server);
    refusal_tidy(&server->refusals, CLOCK_NEVER);
    ssh_bind_free(server->bind);
    free(server->children);
}

bool server_run(const char *folder, const struct options *options, serve_attend_t *attend,
                struct error *error)
{
    struct server server = {.options = options, .attend = attend};
    struct address address = {0};
    server.listener = address_listen(options->listen[0] ? options->listen : USUAL_ADDRESS,
                                     geteuid() != 0 || options->user[0], &address, error);
    if (server.listener < 0 || !premises_enter(folder, options->user, error))
        return false;
    ssh_key key = check_records(options, error) ? premises_host_key(error) : NULL;
    if (!key)
        return error_about(error, folder);
    catch_signals(&server);
    announce(&address, folder, key);
    server.bind = make_bind(key);
    connection_prepare();
    serve(&server);
    return true;
}
