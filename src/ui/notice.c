#include "ui/notice.h"

#include "draw/ink.h"
#include "draw/status_bar.h"

static const micros_t PASSING_TIME = SECONDS(6);

void notice_show(struct notice *notice, enum notice_kind kind, const char *text)
{
    snprintf(notice->text, sizeof notice->text, "%s", text);
    notice->kind = kind;
    notice->until = 0;
}

void notice_keep(struct notice *notice, const struct error *error)
{
    notice->at_exit = *error;
    notice_show(notice, NOTICE_PASSING, error->message);
}

bool notice_update(struct notice *notice, micros_t now)
{
    if (now < notice->until)
        return false;
    if (notice->until != 0)
        notice->text[0] = '\0';
    bool passes = notice->kind == NOTICE_PASSING || notice->kind == NOTICE_PASSING_GOOD;
    notice->until = notice->text[0] && passes ? now + PASSING_TIME : CLOCK_NEVER;
    return true;
}

void notice_draw(const struct notice *notice, struct picture *picture)
{
    if (!notice->text[0])
        return;
    struct panel panel = {0};
    bool is_good = notice->kind == NOTICE_LASTING_GOOD || notice->kind == NOTICE_PASSING_GOOD;
    ink_t ink = is_good ? INK_GOOD : INK_WARNING;
    panel_add_wrapped(&panel, ink, notice->text, picture->columns - 2);
    for (int i = 0; i < panel.count; i++)
        status_bar_notice(picture, picture->rows - panel.count + i, ink, panel.lines[i].text);
}
