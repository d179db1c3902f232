/* The arcade's own server and OpenSSH's, on free loopback ports, and `ssh` to reach them. */
#ifndef TUMBLEDOWN_SUPPORT_HOSTS_H
#define TUMBLEDOWN_SUPPORT_HOSTS_H

#include "support/sandbox.h"

#include <string.h>

struct host {
    pid_t pid;
    char port[8];
};

/* In `arcade`, logging to `log`, with these options as well. A guest may use a whole core, since
 * sanitizers make the game slow. */
struct host hosts_serve(const char *const *options);
/* `more` ends its configuration. It lets in the key `guest_key`. */
struct host hosts_start_sshd(const char *more);
/* Returns its exit status. */
int hosts_stop(struct host host);
/* If there is none of that name yet. */
const char *hosts_make_key(const char *name);
/* Once the log has so many of the text; false if that takes very long. */
bool hosts_log_gets(const char *text, int count);
/* A socket that listens there, or that is connected to it. */
int hosts_listen(char port[8]);
int hosts_connect(const char *port);

/* With the key "none" it has none, and may be asked questions. */
#define SSH(host, key, ...)                                                                        \
    WORDS("ssh", "-F", "none", "-oIdentitiesOnly=yes", "-oIdentityAgent=none", "-oLogLevel=error", \
          "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=known_hosts", "-p", (host).port,     \
          hosts_key_option(key), strcmp(key, "none") ? "-oBatchMode=yes" : "-oBatchMode=no",       \
          __VA_ARGS__)
const char *hosts_key_option(const char *key);

#endif
