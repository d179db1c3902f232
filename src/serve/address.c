#include "serve/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PORT = 65535, HOST_CAPACITY = 256 };

struct address address_of(const struct sockaddr_storage *socket, socklen_t length)
{
    static const char MAPPED[] = "::ffff:";
    struct address address = {.host = "unknown"};
    char *host = address.host;
    getnameinfo((const struct sockaddr *)socket, length, host, sizeof address.host, address.port,
                sizeof address.port, NI_NUMERICHOST | NI_NUMERICSERV);
    if (strncmp(host, MAPPED, strlen(MAPPED)) == 0 && strchr(host, '.'))
        memmove(host, host + strlen(MAPPED), strlen(host) - strlen(MAPPED) + 1);
    bool is_six = strchr(host, ':');
    char whole[sizeof address.whole];
    snprintf(whole, sizeof whole, "%s%s%s:%s", is_six ? "[" : "", host, is_six ? "]" : "",
             address.port);
    memcpy(address.whole, whole, sizeof whole);
    address.is_loopback = strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0;
    address.is_any = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    return address;
}

static bool look_up(const char *text, struct addrinfo **found, struct error *error)
{
    const char *colon = strrchr(text, ':');
    const char *port = colon ? colon + 1 : text;
    bool has_brackets = colon && text[0] == '[' && colon[-1] == ']';
    char host[HOST_CAPACITY] = "127.0.0.1";
    if (colon)
        snprintf(host, sizeof host, "%.*s", (int)(colon - text) - 2 * has_brackets,
                 text + has_brackets);
    if (!*port || port[strspn(port, "0123456789")] || strtol(port, NULL, 10) > MOST_PORT ||
        (!has_brackets && strchr(host, ':')))
        return error_set(error, "not ADDRESS:PORT, as in 0.0.0.0:2222 or [::]:2222");
    struct addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    int result = getaddrinfo(*host ? host : NULL, port, &hints, found);
    return result == 0 || error_set(error, "%s", gai_strerror(result));
}

static struct address address_in(const struct addrinfo *info)
{
    struct sockaddr_storage stored = {0};
    memcpy(&stored, info->ai_addr, info->ai_addrlen);
    return address_of(&stored, info->ai_addrlen);
}

/* An IPv6 socket on every address takes IPv4 too. */
static int listen_on(const struct addrinfo *info, struct error *error)
{
    int descriptor = socket(info->ai_family, SOCK_STREAM, 0);
    if (descriptor >= 0) {
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
        setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    }
    if (descriptor >= 0 && bind(descriptor, info->ai_addr, info->ai_addrlen) == 0 &&
        listen(descriptor, SOMAXCONN) == 0)
        return descriptor;
    error_set(error, "%s%s", strerror(errno),
              errno == EADDRINUSE ? "; choose another port with --listen" : "");
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

static int listen_on_any_of(const struct addrinfo *found, bool may_be_public, struct error *error)
{
    int descriptor = -1;
    for (int pass = 0; pass < 2; pass++)
        for (const struct addrinfo *info = found; info && descriptor < 0; info = info->ai_next) {
            struct address address = address_in(info);
            if ((info->ai_family == AF_INET6 && address.is_any) != (pass == 0))
                continue;
            if (address.is_loopback || may_be_public)
                descriptor = listen_on(info, error);
            else
                error_set(error, "as root it keeps to loopback, unless --user says who to run as");
        }
    return descriptor;
}

int address_listen(const char *text, bool may_be_public, struct address *address,
                   struct error *error)
{
    struct addrinfo *found = NULL;
    struct sockaddr_storage bound;
    socklen_t length = sizeof bound;
    int descriptor =
        look_up(text, &found, error) ? listen_on_any_of(found, may_be_public, error) : -1;
    if (found)
        freeaddrinfo(found);
    if (descriptor >= 0 && getsockname(descriptor, (struct sockaddr *)&bound, &length) == 0)
        *address = address_of(&bound, length);
    else
        error_about(error, text);
    return descriptor;
}
