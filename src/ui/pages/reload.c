/* The page of --watch. It reloads the stage when it is saved, and shows what `check` would say. A
 * bad save shows its error and changes nothing. Once the file holds a stage, that is played above
 * it. */
#include "ui/pages/pages.h"

/* Looking works where notification does not: on network folders, and with editors that rename. */
static const micros_t LOOK_EVERY = MILLISECONDS(100);

struct reload {
    struct page page;
    struct stage_entry entry;
    bool is_demo;
    struct run_view *shown; /* on the page above, or NULL */
    struct sources sources;
    struct verdict verdict;
    uint64_t stamp;
    micros_t next_look;
};

static bool play(struct reload *reload, struct stage *stage, struct error *error)
{
    struct session *session = reload->page.session;
    if (reload->shown)
        return run_swap_stage(&reload->shown->run, stage, error);
    struct run_request request = {.game = stage->game,
                                  .purpose = RUN_UNKEPT,
                                  .vehicle = session->context->options.vehicle,
                                  .stage = stage};
    reload->shown = (reload->is_demo ? demo_open : play_open)(session, request, error);
    return reload->shown != NULL;
}

static void load(struct reload *reload)
{
    struct notice *notice = &reload->page.session->notice;
    struct error error;
    sources_free(&reload->sources);
    struct stage *stage = catalogue_load(&reload->entry, &reload->sources, &error);
    if (!stage || !(play(reload, stage, &error) || error_about(&error, reload->entry.path))) {
        notice_show(notice, NOTICE_LASTING, error.message);
        return;
    }
    const struct game *game = reload->shown->run.leg.game;
    struct verdict *verdict = &reload->verdict;
    verdict_free(verdict);
    game->type->judge(game, verdict);
    reload->shown->verdict = verdict;
    char text[sizeof notice->text];
    snprintf(text, sizeof text, "%s: %s", verdict_word(verdict->ruling), verdict->summary);
    notice_show(notice, verdict->ruling == RULING_OK ? NOTICE_LASTING_GOOD : NOTICE_LASTING, text);
}

static micros_t look(struct page *page)
{
    struct reload *reload = (struct reload *)page;
    if (page->session->now >= reload->next_look) {
        uint64_t stamp = stage_file_stamp(reload->entry.path, &reload->sources);
        if (stamp != reload->stamp)
            load(reload);
        reload->stamp = stamp;
        reload->next_look = page->session->now + LOOK_EVERY;
    }
    return reload->next_look;
}

/* When the page above closes, so does this one. */
static void show(struct page *page)
{
    if (((struct reload *)page)->shown)
        page_close(page);
}

static void draw(struct page *page, struct picture *picture)
{
    (void)page;
    struct panel panel = {0};
    picture_fill(picture, (struct box){0, 0, picture->columns, 2 * picture->rows}, INK_BLACK);
    panel_add_centred(&panel, INK_ACCENT, "WAITING FOR A STAGE");
    panel_add_centred(&panel, INK_TEXT, "Paint and save; q quits.");
    panel_draw(&panel, picture, (struct box){0, 0, picture->columns, picture->rows}, PANEL_HIGH);
}

static void free_reload(struct page *page)
{
    struct reload *reload = (struct reload *)page;
    sources_free(&reload->sources);
    verdict_free(&reload->verdict);
    notice_show(&page->session->notice, NOTICE_PASSING, "");
}

static const struct page_type reload_page = {
    .bytes = sizeof(struct reload), .show = show, .poll = look, .draw = draw, .free = free_reload};

void reload_open(struct session *session, struct stage_entry entry, bool is_demo)
{
    struct reload *reload = page_open(session, &reload_page);
    reload->entry = entry;
    reload->is_demo = is_demo;
    reload->stamp = 1; /* which no file has, nor the lack of one */
}
