#include "serve/refusal.h"

#include "base/buffer.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const char GREETING[] = "SSH-2.0-tumbledown\r\n";
static const micros_t KEPT_OPEN = SECONDS(2);
enum { DISCONNECT = 1, TOO_MANY_CONNECTIONS = 12, BLOCK_BYTES = 8, LEAST_PADDING = 4 };

static void add_word(struct buffer *out, int word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_add(out, &(uint8_t){(uint8_t)(word >> shift)}, 1);
}

/* RFC 4253, sections 6 and 11.1. */
static void add_disconnect(struct buffer *out, const char *reason)
{
    int payload = 1 + 4 + 4 + (int)strlen(reason) + 4;
    int padding = LEAST_PADDING + (BLOCK_BYTES - (5 + payload + LEAST_PADDING) % BLOCK_BYTES);
    add_word(out, 1 + payload + padding);
    buffer_add(out, (const uint8_t[]){(uint8_t)padding, DISCONNECT}, 2);
    add_word(out, TOO_MANY_CONNECTIONS);
    add_word(out, (int)strlen(reason));
    buffer_add_text(out, reason);
    add_word(out, 0);
    buffer_add(out, (const uint8_t[LEAST_PADDING + BLOCK_BYTES]){0}, padding);
}

void refusal_send(struct refusals *refusals, int socket, const char *reason)
{
    struct buffer out = {0};
    buffer_add_text(&out, GREETING);
    add_disconnect(&out, reason);
    fcntl(socket, F_SETFL, O_NONBLOCK);
    files_write(socket, out.bytes, out.length);
    buffer_free(&out);
    if (refusals->count == REFUSAL_MOST)
        close(socket);
    else
        refusals->items[refusals->count++] = (struct refusal){socket, clock_now() + KEPT_OPEN};
}

void refusal_tidy(struct refusals *refusals, micros_t now)
{
    int kept = 0;
    for (int i = 0; i < refusals->count; i++) {
        char unread[4096];
        struct refusal refusal = refusals->items[i];
        ssize_t length = now < refusal.until ? read(refusal.socket, unread, sizeof unread) : 0;
        if (length > 0 || (length < 0 && errno == EAGAIN))
            refusals->items[kept++] = refusal;
        else
            close(refusal.socket);
    }
    refusals->count = kept;
}
