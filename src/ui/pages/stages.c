/* The menu of stages, courses and packs. */

#include "ui/menu.h"
#include "ui/pages/pages.h"

static void play(struct menu *menu, int index)
{
    struct session *session = menu->page.session;
    const struct stage_entry *entry = &session->context->catalogue.entries[index];
    struct error error;
    struct run_request request = {.purpose = RUN_FOR_SCORE,
                                  .vehicle = session->context->options.vehicle};
    bool is_open = request_load(&request, entry, &error) &&
                   (play_open(session, request, &error) || error_about(&error, entry->path));
    session_report(session, is_open, &error);
}

static bool is_reached(const struct run_context *context, const struct stage_entry *entry)
{
    return entry->campaign_number <= 1 || run_context_is_host(context) ||
           facts_number(&context->records.facts, FACT_REACHED, entry->name);
}

static void list(struct page *page)
{
    struct menu *menu = (struct menu *)page;
    struct run_context *context = page->session->context;
    catalogue_close(&context->catalogue); /* for stages saved since the start */
    catalogue_open(&context->catalogue, context->data_folder);
    menu_begin(menu, "STAGES AND COURSES");
    int locked = 0;
    for (int i = 0; i < context->catalogue.count; i++) {
        const struct stage_entry *entry = &context->catalogue.entries[i];
        if (!is_reached(context, entry))
            locked++;
        else if (entry->campaign_number)
            menu_add(menu, play, i, "%-20s stage %d", entry->name, entry->campaign_number);
        else
            menu_add(menu, play, i, "%-20s %s", entry->name,
                     entry->origin == STAGE_SHIPPED ? "hills course"
                     : entry->is_pack               ? "your own pack"
                                                    : "your own");
        if (entry->campaign_number == context->catalogue.campaign_count && locked > 0)
            menu_add(menu, NULL, 0, "%d more to reach in Girders", locked);
    }
}

static const struct page_type stages_page = {.bytes = sizeof(struct menu),
                                             .show = list,
                                             .key = menu_key,
                                             .draw = menu_draw,
                                             .free = menu_free};

void stages_open(struct session *session)
{
    page_open(session, &stages_page);
}
