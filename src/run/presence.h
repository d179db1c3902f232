/* Who else is in the arcade, and this guest's place among them. */
#ifndef TUMBLEDOWN_RUN_PRESENCE_H
#define TUMBLEDOWN_RUN_PRESENCE_H

#include "base/error.h"
#include "store/live.h"
#include "store/slots.h"

enum { PRESENCE_MOST_GUESTS = 10000, PRESENCE_ORIGIN_CAPACITY = 48 };

/* A zeroed one is at home, where there is nobody else. */
struct presence {
    struct slots slots;
    struct whereabouts told;
};

struct crowd {
    struct whereabouts *guests; /* for the caller to free */
    int count, capacity;
};

/* What counts as one address: itself, or for IPv6 its network. Empty if it is no address. */
void presence_origin(char origin[PRESENCE_ORIGIN_CAPACITY], const char *address);
/* These are what a refused guest is told. They return false. */
bool presence_refuse_as_full(int most, struct error *error);
bool presence_refuse_origin(int most, struct error *error);
/* False only past a limit. Where the folder cannot be written, the guest is let in unseen. */
bool presence_arrive(struct presence *presence, const char *folder, const char *origin, int most,
                     int most_of_origin, struct error *error);
void presence_tell(struct presence *presence, struct whereabouts whereabouts);
/* The others who have a name: those in races first, and then those who are playing. */
struct crowd presence_look(struct presence *presence);
void presence_leave(struct presence *presence);

#endif
