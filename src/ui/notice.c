#include "ui/notice.h"

#include "draw/ink.h"
#include "draw/status_bar.h"

#include <string.h>

static const micros_t PASSING_TIME = SECONDS(6);

void notice_hide_secret(const struct notice *notice, char *text)
{
    size_t length = notice->secret ? strlen(notice->secret) : 0;
    for (char *at = text; length > 0 && (at = strstr(at, notice->secret));) {
        if (at[length] == '/')
            memmove(at, at + length + 1, strlen(at + length));
        else
            at++;
    }
}

void notice_show(struct notice *notice, enum notice_kind kind, const char *text)
{
    snprintf(notice->text, sizeof notice->text, "%s", text);
    notice_hide_secret(notice, notice->text);
    notice->kind = kind;
    notice->until = 0;
}

void notice_keep(struct notice *notice, const struct error *error)
{
    notice->at_exit = *error;
    notice_hide_secret(notice, notice->at_exit.message);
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
