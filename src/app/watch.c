#include "app/watch.h"

/* Looking works where notification does not: on network folders, and with editors that rename. */
static const micros_t LOOK_EVERY = MILLISECONDS(100);

void watch_start(struct session *session, const char *path)
{
    session->watch = (struct watch){path, stage_file_stamp(path), 0};
}

static void reload(struct session *session)
{
    const char *path = session->watch.path;
    struct error error;
    struct stage *stage = catalogue_load(&(struct stage_entry){.path = (char *)path}, &error);
    if (stage && (run_swap_stage(&session->run, stage, &error) || error_about(&error, path)))
        error.message[0] = '\0';
    session_notify(session, &error);
    session->notice_until = CLOCK_NEVER;
}

micros_t watch_look(struct session *session)
{
    struct watch *watch = &session->watch;
    if (!watch->path)
        return CLOCK_NEVER;
    if (session->now >= watch->next_look) {
        uint64_t stamp = stage_file_stamp(watch->path);
        if (stamp != watch->stamp)
            reload(session);
        watch->stamp = stamp;
        watch->next_look = session->now + LOOK_EVERY;
    }
    return watch->next_look;
}
