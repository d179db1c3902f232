/* Where the server listens, and where its guests come from. */
#ifndef TUMBLEDOWN_SERVE_ADDRESS_H
#define TUMBLEDOWN_SERVE_ADDRESS_H

#include "base/error.h"

#include <sys/socket.h>

struct address {
    char host[64], port[8];
    char whole[80]; /* with brackets around an IPv6 host */
    bool is_loopback, is_any;
};

struct address address_of(const struct sockaddr_storage *socket, socklen_t length);
/* Takes ADDRESS:PORT, [ADDRESS]:PORT, :PORT for every address, or a bare PORT on loopback. Returns
 * the socket, or -1. Unless it `may_be_public`, it refuses any but a loopback address. */
int address_listen(const char *text, bool may_be_public, struct address *address,
                   struct error *error);

#endif
