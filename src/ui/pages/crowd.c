/* The menu of the other guests. Choosing one watches them. */
#include "ui/menu.h"
#include "ui/pages/pages.h"

#include <stdlib.h>
#include <string.h>

static const micros_t LOOK_EVERY = SECONDS(2);

struct guests {
    struct menu menu;
    struct crowd crowd;
    micros_t next_look;
};

static void watch(struct menu *menu, int index)
{
    struct error error;
    const char *name = ((struct guests *)menu)->crowd.guests[index].name;
    session_report(menu->page.session, watch_open(menu->page.session, name, &error), &error);
}

/* The choice stays with a guest, wherever they move in the list. */
static void list(struct page *page)
{
    static const char *const doings[] = {[ACTIVITY_MENU] = "in the menus",
                                         [ACTIVITY_PLAYING] = "playing ",
                                         [ACTIVITY_WATCHING] = "watching",
                                         [ACTIVITY_LOBBY] = "waiting to race",
                                         [ACTIVITY_RACING] = "racing"};
    struct guests *guests = (struct guests *)page;
    struct menu *menu = &guests->menu;
    struct crowd before = guests->crowd;
    const char *chosen = menu->chosen < before.count ? before.guests[menu->chosen].name : "";
    guests->crowd = presence_look(&page->session->context->presence);
    guests->next_look = page->session->now + LOOK_EVERY;
    menu_begin(menu, "WHO IS HERE");
    menu->hints = "Up/Down choose|Enter watch|q quit|Esc back|";
    menu->chosen_before = (struct menu_item){0};
    for (int i = 0; i < guests->crowd.count; i++) {
        const struct whereabouts *guest = &guests->crowd.guests[i];
        menu_add(menu, watch, i, "%s\t  %s%s", guest->name, doings[guest->activity],
                 guest->activity == ACTIVITY_PLAYING ? games[guest->game].name : "");
        menu->chosen = strcmp(guest->name, chosen) == 0 ? i : menu->chosen;
    }
    if (guests->crowd.count == 0)
        menu_add(menu, NULL, 0, "Nobody else, just now");
    free(before.guests);
}

static micros_t look(struct page *page)
{
    const struct guests *guests = (const struct guests *)page;
    if (page->state != PAGE_SHOWN)
        return CLOCK_NEVER;
    if (page->session->now >= guests->next_look) {
        list(page);
        page->session->is_changed = true;
    }
    return guests->next_look;
}

static void free_guests(struct page *page)
{
    free(((struct guests *)page)->crowd.guests);
    menu_free(page);
}

static const struct page_type crowd_page = {.bytes = sizeof(struct guests),
                                            .show = list,
                                            .key = menu_key,
                                            .poll = look,
                                            .draw = menu_draw,
                                            .free = free_guests};

void crowd_open(struct session *session)
{
    page_open(session, &crowd_page);
}
