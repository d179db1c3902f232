#include "run/presence.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

void presence_origin(char origin[PRESENCE_ORIGIN_CAPACITY], const char *address)
{
    enum { NETWORK_BYTES = 8, MAPPED_AT = 12 };
    struct in6_addr six;
    char bare[PRESENCE_ORIGIN_CAPACITY];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(address, " %"), address);
    origin[0] = '\0';
    if (inet_pton(AF_INET, bare, &six) == 1) {
        inet_ntop(AF_INET, &six, origin, PRESENCE_ORIGIN_CAPACITY);
    } else if (inet_pton(AF_INET6, bare, &six) != 1) {
        return;
    } else if (IN6_IS_ADDR_V4MAPPED(&six)) {
        inet_ntop(AF_INET, six.s6_addr + MAPPED_AT, origin, PRESENCE_ORIGIN_CAPACITY);
    } else {
        memset(six.s6_addr + NETWORK_BYTES, 0, NETWORK_BYTES);
        inet_ntop(AF_INET6, &six, origin, PRESENCE_ORIGIN_CAPACITY);
    }
}

bool presence_refuse_as_full(int most, struct error *error)
{
    return error_set(error, "the arcade is full, with %d guest%s; please try again later", most,
                     most == 1 ? "" : "s");
}

bool presence_refuse_origin(int most, struct error *error)
{
    return error_set(error, "the arcade takes %d guest%s from one address, and yours has that many",
                     most, most == 1 ? "" : "s");
}

bool presence_arrive(struct presence *presence, const char *folder, const char *origin, int most,
                     int most_of_origin, struct error *error)
{
    struct slots *slots = &presence->slots;
    if (!slots_open(slots, folder, "guests", true))
        return true;
    bool has_room = slots_claim(slots, most);
    if (!has_room && !slots_is_held(slots, 0)) /* a disk that has no locks */
        return true;
    bool is_let_in = has_room ? !origin[0] || slots_claim_token(slots, origin, most_of_origin) ||
                                    presence_refuse_origin(most_of_origin, error)
                              : presence_refuse_as_full(most, error);
    if (is_let_in)
        slots_write(slots, &(struct buffer){0});
    else
        presence_leave(presence);
    return is_let_in;
}

void presence_tell(struct presence *presence, struct whereabouts whereabouts)
{
    const struct whereabouts *told = &presence->told;
    if (!presence->slots.path ||
        (told->activity == whereabouts.activity && told->game == whereabouts.game &&
         strcmp(told->name, whereabouts.name) == 0 && strcmp(told->run, whereabouts.run) == 0 &&
         strcmp(told->table, whereabouts.table) == 0))
        return;
    struct buffer record = {0};
    presence->told = whereabouts;
    live_code_whereabouts(&(struct codec){.out = &record}, &whereabouts);
    slots_write(&presence->slots, &record);
    buffer_free(&record);
}

static int compare_guests(const void *first, const void *second)
{
    static const int interest[] = {
        [ACTIVITY_RACING] = 3, [ACTIVITY_LOBBY] = 2, [ACTIVITY_PLAYING] = 1};
    const struct whereabouts *a = first;
    const struct whereabouts *b = second;
    int order = interest[b->activity] - interest[a->activity];
    return order ? order : strcmp(a->name, b->name);
}

struct crowd presence_look(struct presence *presence)
{
    struct slots *slots = &presence->slots;
    struct crowd crowd = {0};
    int count = slots_read(slots, PRESENCE_MOST_GUESTS);
    for (int slot = 0; slot < count; slot++) {
        struct buffer record;
        struct whereabouts guest = {0};
        if (slot == slots->own || !slots_record(slots, slot, &record))
            continue;
        struct codec codec = codec_reader(&record);
        live_code_whereabouts(&codec, &guest);
        if (codec.is_broken || !guest.name[0] || !slots_is_held(slots, slot))
            continue;
        crowd.guests = memory_reserve(crowd.guests, &crowd.capacity, crowd.count + 1, sizeof guest);
        crowd.guests[crowd.count++] = guest;
    }
    buffer_free(&slots->stored);
    if (crowd.count > 1)
        qsort(crowd.guests, (size_t)crowd.count, sizeof *crowd.guests, compare_guests);
    return crowd;
}

void presence_leave(struct presence *presence)
{
    slots_close(&presence->slots, false);
    *presence = (struct presence){0};
}
