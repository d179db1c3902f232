#include "term/abilities.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool term_begins(const char *start)
{
    return strncmp(setting("TERM"), start, strlen(start)) == 0;
}

static bool has_string(const char *capability, const char *start)
{
    const char *value = tigetstr(capability);
    return value && strncmp(value, start, strlen(start)) == 0;
}

/* GNU screen hands on the outer terminal's COLORTERM, and then garbles 24-bit colour. */
static bool is_known_24bit(bool terminfo_says_so)
{
    bool in_gnu_screen = *setting("STY") || (term_begins("screen") && !*setting("TMUX"));
    bool claimed = strcmp(setting("COLORTERM"), "truecolor") == 0 ||
                   strcmp(setting("COLORTERM"), "24bit") == 0 || terminfo_says_so;
    return claimed && !in_gnu_screen;
}

/* Their entries say 8, but whatever goes by these names, such as PuTTY as "xterm", has 256. */
static bool is_modest(void)
{
    static const char *const names[] = {"xterm", "putty", "konsole", "tmux", "screen"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(setting("TERM"), names[i]) == 0)
            return true;
    return false;
}

static enum colours choose_colours(int count, bool has_24bit)
{
    count = is_modest() ? 256 : count;
    if (*setting("NO_COLOR") || count < 8)
        return COLOURS_NONE;
    if (count < 256)
        return count < 16 ? COLOURS_8 : COLOURS_16;
    return is_known_24bit(has_24bit) ? COLOURS_24BIT : COLOURS_256;
}

/* The name is enough: the server need not have the locale that the player's machine names. */
static bool locale_is_utf8(void)
{
    const char *name = *setting("LC_ALL")     ? setting("LC_ALL")
                       : *setting("LC_CTYPE") ? setting("LC_CTYPE")
                                              : setting("LANG");
    return strcasestr(name, "utf-8") || strcasestr(name, "utf8");
}

/* Each says whether the terminal can move its cursor. */
static bool read_terminfo(struct abilities *abilities)
{
    *abilities = (struct abilities){
        .colours = choose_colours(tigetnum("colors"), tigetflag("RGB") > 0 || tigetflag("Tc") > 0),
        .erases_in_colour = tigetflag("bce") > 0 && has_string("ech", "\033["),
        .shifts_characters = has_string("dch", "\033[") && has_string("ich", "\033["),
    };
    bool is_ansi = has_string("cup", "\033[");
    del_curterm(cur_term);
    return is_ansi;
}

static bool guess_from_name(struct abilities *abilities)
{
    *abilities = (struct abilities){.colours = choose_colours(256, false),
                                    .erases_in_colour = !term_begins("screen"),
                                    .shifts_characters = true};
    return !term_begins("dumb");
}

bool abilities_detect(struct abilities *abilities, enum colours wanted, struct error *error)
{
    int status = 0;
    bool is_ansi = setupterm(NULL, STDOUT_FILENO, &status) == 0 ? read_terminfo(abilities)
                                                                : guess_from_name(abilities);
    abilities->colours = wanted == COLOURS_AUTO ? abilities->colours : wanted;
    abilities->has_blocks = locale_is_utf8();
    abilities->slips_past_edge = true;
    return is_ansi || error_set(error,
                                "TERM=%s cannot move the cursor as a VT100 does, which the "
                                "game needs",
                                setting("TERM"));
}
