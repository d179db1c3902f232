/* The menu of unfinished runs, each of which can be resumed, or ended and scored. */
#include "run/unfinished.h"

#include "ui/menu.h"
#include "ui/pages/pages.h"
#include "ui/score_table.h"

#include <stdlib.h>
#include <string.h>

static const char HINTS[] = "e end and score|Enter resume|q quit|Esc back|";

struct unfinished {
    struct menu menu;
    struct shelved_runs runs;
    bool is_ending; /* the one that is chosen, if asked again */
};

static bool is_aside(const struct session *session, const char *name)
{
    return session->aside && strcmp(play_run(session->aside)->name, name) == 0;
}

static void resume(struct menu *menu, int index)
{
    struct session *session = menu->page.session;
    const char *name = ((struct unfinished *)menu)->runs.items[index].entry.run;
    struct error error;
    page_close(&menu->page);
    if (is_aside(session, name))
        page_bring_back(session);
    else if (!session_report(session, play_resume(session, name, &error), &error))
        page_refresh(&menu->page);
}

static void end(struct session *session, const struct shelved_run *run)
{
    struct records *records = &session->context->records;
    struct run_file file;
    struct error error;
    if (is_aside(session, run->entry.run))
        page_close_aside(session);
    enum run_taking taking = unfinished_take(records, run->entry.run, &file, &error);
    if (session_report(session, taking == RUN_TAKEN || taking == RUN_GONE, &error))
        unfinished_end(records, *run, file);
}

static void on_key(struct page *page, struct key key)
{
    struct unfinished *unfinished = (struct unfinished *)page;
    bool ends = (key.event.key == 'e' || key.event.latin == 'e') && unfinished->runs.count > 0;
    if (ends && key.event.kind == EVENT_REPEAT)
        return;
    if (ends && unfinished->is_ending) {
        end(page->session, &unfinished->runs.items[unfinished->menu.chosen]);
        page_refresh(page);
    } else if (!ends) {
        menu_key(page, key);
    }
    unfinished->is_ending = ends && !unfinished->is_ending;
    unfinished->menu.hints =
        unfinished->is_ending ? "e again to end it, and keep its score|" : HINTS;
}

static struct score_text describe_age(int64_t written_ms)
{
    static const struct {
        const char *name;
        int64_t seconds;
    } units[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}};
    struct score_text age = {"just now"};
    for (int i = 0; i < 3; i++) {
        int count = (int)((clock_date_ms() - written_ms) / 1000 / units[i].seconds);
        if (count < 1)
            continue;
        snprintf(age.text, sizeof age.text, "%d %s%s ago", count, units[i].name,
                 count == 1 ? "" : "s");
        break;
    }
    return age;
}

static void list(struct page *page)
{
    struct unfinished *unfinished = (struct unfinished *)page;
    struct records *records = &page->session->context->records;
    struct error error;
    free(unfinished->runs.items);
    unfinished->runs = unfinished_list(records);
    session_report(page->session, records_check(records, &error), &error);
    menu_begin(&unfinished->menu, "UNFINISHED RUNS");
    unfinished->menu.hints = HINTS;

    for (int i = 0; i < unfinished->runs.count; i++) {
        const struct shelved_run *run = &unfinished->runs.items[i];

        bool is_elsewhere =
            !is_aside(page->session, run->entry.run) && unfinished_is_open(records, run->entry.run);
        menu_add(&unfinished->menu, resume, i, "%s\t %7d %8s  %s",
                 score_table_title(&run->entry.board).text, run->entry.score,
                 score_table_progress(&run->entry).text,
                 is_elsewhere ? "open elsewhere" : describe_age(run->written_ms).text);
    }
    if (unfinished->runs.count == 0)
        menu_add(&unfinished->menu, NULL, 0, "None is left");
}

static void free_unfinished(struct page *page)
{
    free(((struct unfinished *)page)->runs.items);
    menu_free(page);
}

static const struct page_type unfinished_page = {.bytes = sizeof(struct unfinished),
                                                 .show = list,
                                                 .key = on_key,
                                                 .draw = menu_draw,
                                                 .free = free_unfinished};

void unfinished_open(struct session *session)
{
    page_open(session, &unfinished_page);
}
