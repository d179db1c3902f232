#include "support/hosts.h"

#include "base/clock.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char SSHD[] = "/usr/sbin/sshd";
static const micros_t PATIENCE = SECONDS(60);

static struct sockaddr_in loopback(const char *port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int hosts_listen(char port[8])
{
    struct sockaddr_in address = loopback("0");
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    MUST(bind(descriptor, (struct sockaddr *)&address, sizeof address) == 0 &&
         listen(descriptor, 1) == 0 &&
         getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address}) == 0);
    snprintf(port, 8, "%u", ntohs(address.sin_port));
    return descriptor;
}

int hosts_connect(const char *port)
{
    struct sockaddr_in address = loopback(port);
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    MUST(connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0);
    return descriptor;
}

const char *hosts_make_key(const char *name)
{
    sandbox_enter();
    MUST(access(name, F_OK) == 0 ||
         sandbox_run(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", name))->status ==
             0);
    return name;
}

const char *hosts_key_option(const char *key)
{
    return strcmp(key, "none") == 0 ? "-oPubkeyAuthentication=no"
                                    : sandbox_format("-oIdentityFile=%s", hosts_make_key(key));
}

bool hosts_log_gets(const char *text, int count)
{
    for (micros_t until = clock_now() + PATIENCE; clock_now() < until; usleep(3000)) {
        struct buffer log = sandbox_read("log");
        bool has_it = sandbox_count((const char *)log.bytes, text) >= count;
        if (!has_it && clock_now() + MILLISECONDS(3) >= until)
            fprintf(stderr, "no \"%s\" in the log:\n%s", text, (const char *)log.bytes);
        buffer_free(&log);
        if (has_it)
            return true;
    }
    return false;
}

struct host hosts_serve(const char *const *options)
{
    const char *words[24] = {sandbox_program(), "serve", "arcade", "--listen=0", "--cpu=100"};
    for (int count = 5; options && *options;)
        words[count++] = *options++;
    sandbox_write_text("log", "");
    struct host host = {fork(), ""};
    if (host.pid == 0) {
        int log = open("log", O_WRONLY | O_APPEND);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        sandbox_become(words);
    }
    MUST(hosts_log_gets("fingerprint", 1));
    struct buffer log = sandbox_read("log");
    const char *port = strstr((const char *)log.bytes, "ssh -p ") + strlen("ssh -p ");
    snprintf(host.port, sizeof host.port, "%.*s", (int)strcspn(port, " "), port);
    buffer_free(&log);
    return host;
}

struct host hosts_start_sshd(const char *more)
{
    const char *folder = sandbox_enter();
    struct host host;
    MUST(access(SSHD, X_OK) == 0 && "these tests need openssh-server");
    mkdir("/run/sshd", 0755); /* which sshd wants when it runs as root */
    hosts_make_key("host_key");
    hosts_make_key("guest_key");
    close(hosts_listen(host.port));
    unlink("pid");
    sandbox_write_text(
        "sshd_config",
        sandbox_format(
            "ListenAddress 127.0.0.1:%s\nHostKey %s/host_key\nPidFile %s/pid\n"
            "AuthorizedKeysFile %s/guest_key.pub\nStrictModes no\nUsePAM %s\n"
            "PasswordAuthentication no\nKbdInteractiveAuthentication no\nMaxStartups 500\n"
            "SetEnv XDG_DATA_HOME=%s XDG_CONFIG_HOME=%s LANG=C.UTF-8\n"
            "Subsystem sftp internal-sftp\n%s",
            host.port, folder, folder, folder, geteuid() == 0 ? "yes" : "no", folder, folder,
            more));
    host.pid = fork();
    if (host.pid == 0)
        sandbox_become(WORDS(SSHD, "-D", "-E", sandbox_format("%s/log", folder), "-f",
                             sandbox_format("%s/sshd_config", folder)));
    for (; access("pid", F_OK) != 0; usleep(5000))
        MUST(waitpid(host.pid, NULL, WNOHANG) == 0 && "sshd did not start");
    return host;
}

int hosts_stop(struct host host)
{
    int status = 0;
    kill(host.pid, SIGTERM);
    waitpid(host.pid, &status, 0);
    return sandbox_status(status);
}
