#include "ui/warden.h"

/* A host that wakes us later than this on average is busy. Pictures then thin out to a rate that is
 * still good to play at. If it is strained even so, rewinding stops for a while; and only if ticks
 * are in danger do pictures thin out further. */
static const micros_t BUSY_FROM = MILLISECONDS(3), IDLE_BELOW = MILLISECONDS(1);
static const micros_t STRAINED_FROM = MILLISECONDS(15), STRAIN_LASTS = SECONDS(10);
static const micros_t SWAMPED_FROM = MILLISECONDS(200);
static const micros_t BUSY_GAP = MILLISECONDS(45), LONGEST_GAP = MILLISECONDS(400);
static const micros_t GAP_GROWS_BY = MILLISECONDS(1), GAP_SHRINKS_BY = 200;
enum { INPUT_BURST_SECONDS = 8, LATENESS_MEMORY = 8 };

struct warden warden_start(const struct session *session)
{
    const struct guest_limits *limits = &session->options->limits;
    if (!run_context_is_host(session->context))
        return (struct warden){0};
    return (struct warden){.limits = limits,
                           .allowance = allowance_start(limits->cpu_percent, session->now),
                           .last_key = session->now,
                           .byte_credit = SECONDS(INPUT_BURST_SECONDS) * limits->input_bytes,
                           .bytes_counted_at = session->now};
}

static bool is_flooded(struct warden *warden, const struct session *session)
{
    int rate = warden->limits->input_bytes;
    micros_t passed =
        clock_earlier(session->now - warden->bytes_counted_at, SECONDS(INPUT_BURST_SECONDS));
    warden->byte_credit =
        clock_earlier(warden->byte_credit + passed * rate, SECONDS(INPUT_BURST_SECONDS) * rate) -
        SECONDS(session->terminal.bytes_read - warden->bytes_counted);
    warden->bytes_counted = session->terminal.bytes_read;
    warden->bytes_counted_at = session->now;
    return warden->byte_credit < 0;
}

static void tell_of_cropping(struct warden *warden, struct session *session)
{
    char text[80];
    if (session->terminal.is_cropped && !warden->was_cropped) {
        snprintf(text, sizeof text, "This arcade draws at most %dx%d of a window.",
                 warden->limits->window.x, warden->limits->window.y);
        notice_show(&session->notice, NOTICE_PASSING, text);
    }
    warden->was_cropped = session->terminal.is_cropped;
}

bool warden_makes_wait(struct warden *warden, struct session *session)
{
    bool has_slept = warden->limits && allowance_spend(&warden->allowance, clock_now());
    session->now = has_slept ? clock_now() : session->now;
    return has_slept;
}

micros_t warden_check(struct warden *warden, struct session *session)
{
    const struct guest_limits *limits = warden->limits;
    if (!limits)
        return CLOCK_NEVER;
    micros_t idle_at = warden->last_key + SECONDS(limits->idle_seconds);
    if (session->now >= idle_at)
        session_end(session, "no key for %d seconds, so goodbye; come back to resume",
                    limits->idle_seconds);
    else if (is_flooded(warden, session))
        session_end(session, "more than %d bytes of keys a second, so goodbye; come back to resume",
                    limits->input_bytes);
    else
        warden_makes_wait(warden, session);
    tell_of_cropping(warden, session);
    return idle_at;
}

bool warden_allows_rewinding(const struct warden *warden, micros_t now)
{
    return now >= warden->rewinds_from;
}

void warden_note_waking(struct warden *warden, micros_t late, micros_t now)
{
    if (!warden->limits)
        return;
    warden->lateness += (late - warden->lateness) / LATENESS_MEMORY;
    if (warden->lateness > STRAINED_FROM && warden->busy_gap >= BUSY_GAP)
        warden->rewinds_from = now + STRAIN_LASTS;
    micros_t most = warden->lateness > SWAMPED_FROM ? LONGEST_GAP : BUSY_GAP;
    if (warden->lateness < IDLE_BELOW || warden->busy_gap > most)
        warden->busy_gap = clock_later(
            warden->busy_gap - (warden->busy_gap > most ? 10 * GAP_GROWS_BY : GAP_SHRINKS_BY), 0);
    else if (warden->lateness > BUSY_FROM)
        warden->busy_gap =
            clock_earlier(warden->busy_gap + clock_later(GAP_GROWS_BY, warden->lateness / 8), most);
}

micros_t warden_picture_gap(const struct warden *warden)
{
    double shortage = warden->limits ? allowance_shortage(&warden->allowance) : 0;
    return clock_later(warden->busy_gap, (micros_t)(shortage * shortage * (double)LONGEST_GAP));
}
