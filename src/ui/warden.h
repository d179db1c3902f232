/* Holds a guest to the host's limits, and shares a busy host by sending fewer pictures. */
#ifndef TUMBLEDOWN_UI_WARDEN_H
#define TUMBLEDOWN_UI_WARDEN_H

#include "base/allowance.h"
#include "ui/session.h"

/* A zeroed one is for the player at home, and limits nothing. */
struct warden {
    const struct guest_limits *limits;
    struct allowance allowance;
    micros_t last_key;
    int64_t bytes_counted, byte_credit; /* the credit is in millionths */
    micros_t bytes_counted_at;
    micros_t lateness, busy_gap;
    micros_t rewinds_from;
    bool was_cropped;
};

struct warden warden_start(const struct session *session);
/* Ends the visit of a guest who is past a limit, and may sleep to pay for the CPU that they have
 * used. Returns when it should next be called. */
micros_t warden_check(struct warden *warden, struct session *session);
/* The sleeping alone. True if it slept. */
bool warden_makes_wait(struct warden *warden, struct session *session);
/* By how much a sleep overran. */
void warden_note_waking(struct warden *warden, micros_t late, micros_t now);
/* Rewinding runs a tick several times, and a swamped host's own lateness would pass for the link's
 * and so swamp it further. */
bool warden_allows_rewinding(const struct warden *warden, micros_t now);
/* The least time from one picture to the next. */
micros_t warden_picture_gap(const struct warden *warden);

#endif
