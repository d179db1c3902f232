#include "term/abilities.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool has_string(const char *capability, const char *start)
{
    const char *value = tigetstr(capability);
    return value && strncmp(value, start, strlen(start)) == 0;
}

/* GNU screen hands on the outer terminal's COLORTERM, and then garbles 24-bit colour. */
static bool is_known_24bit(void)
{
    bool in_gnu_screen =
        *setting("STY") || (strncmp(setting("TERM"), "screen", 6) == 0 && !*setting("TMUX"));
    bool claimed = strcmp(setting("COLORTERM"), "truecolor") == 0 ||
                   strcmp(setting("COLORTERM"), "24bit") == 0 || tigetflag("RGB") > 0 ||
                   tigetflag("Tc") > 0;
    return claimed && !in_gnu_screen;
}

static enum colours detect_colours(void)
{
    int count = tigetnum("colors");
    if (*setting("NO_COLOR") || count < 8)
        return COLOURS_NONE;
    if (count < 256)
        return count < 16 ? COLOURS_8 : COLOURS_16;
    return is_known_24bit() ? COLOURS_24BIT : COLOURS_256;
}

/* The name is enough: the server need not have the locale that the player's machine names. */
static bool locale_is_utf8(void)
{
    const char *name = *setting("LC_ALL")     ? setting("LC_ALL")
                       : *setting("LC_CTYPE") ? setting("LC_CTYPE")
                                              : setting("LANG");
    return strcasestr(name, "utf-8") || strcasestr(name, "utf8");
}

bool abilities_detect(struct abilities *abilities, enum colours wanted, struct error *error)
{
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK &&
        setupterm(ABILITIES_DIALECT, STDOUT_FILENO, &status) != OK)
        return error_set(error,
                         "terminfo has no entry for " ABILITIES_DIALECT "; install ncurses-base");
    bool is_ansi = has_string("cup", "\033[");
    *abilities = (struct abilities){
        .colours = wanted == COLOURS_AUTO ? detect_colours() : wanted,
        .has_blocks = locale_is_utf8(),
        .erases_in_colour = tigetflag("bce") > 0 && has_string("ech", "\033["),
        .shifts_characters = has_string("dch", "\033[") && has_string("ich", "\033["),
    };
    del_curterm(cur_term);
    return is_ansi || error_set(error,
                                "TERM=%s cannot move the cursor as a VT100 does, which the "
                                "game needs",
                                setting("TERM"));
}
