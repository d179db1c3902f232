#include "term/keys.h"

#include "base/memory.h"
#include "base/text.h"

/* The kitty keyboard protocol's numbers. */
enum {
    SHIFT = 1,
    CONTROL = 4,
    CAPS_LOCK = 64,
    FIRST_FUNCTIONAL = 57344,
    LAST_FUNCTIONAL = 63743,
    KEYPAD_0 = 57399,
    KEYPAD_ENTER = 57414,
    KEYPAD_LEFT = 57417,
    KEYPAD_BEGIN = 57427,
    FIRST_MODIFIER = 57441,
};

enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };

static const char latin_keys[] = "qwertyuiopasdfghjklzxcvbnm";
/* The same keys in other layouts, for terminals that send only the letter. A space skips one. */
static const uint32_t *const layouts[] = {
    U"йцукенгшщзфывапролдячсмить",                           /* Russian */
    U"           і              ",                           /* Ukrainian */
    U" ςερτυθιοπασδφγηξκλζχψωβνμ",                           /* Greek */
    U"  קראטוןםפשדגכעיחלךזסבהנמצ",                           /* Hebrew */
    U"ضصثقفغعهخحشسيبلاتنمئءؤر ىة",                           /* Arabic */
    U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", /* Korean */
};
static const uint32_t arrows[] = {SPECIAL_UP, SPECIAL_DOWN, SPECIAL_RIGHT, SPECIAL_LEFT};

static uint32_t latin_of(uint32_t key)
{
    for (int layout = 0; key > '~' && layout < COUNT_OF(layouts); layout++)
        for (int i = 0; layouts[layout][i]; i++)
            if (layouts[layout][i] == key)
                return (uint32_t)latin_keys[i];
    return 0;
}

struct event keys_from_character(uint32_t character)
{
    uint32_t key = character == '\n'   ? SPECIAL_ENTER
                   : character == '\b' ? SPECIAL_BACKSPACE
                                       : text_lower(character);
    return (struct event){character ? EVENT_KEY : EVENT_NONE, key, latin_of(key),
                          text_is_printable(character) ? character : 0};
}

struct event keys_from_keypad(uint8_t final)
{
    if (final >= 'p' && final <= 'y')
        return keys_from_character((uint32_t)('0' + final - 'p'));
    if (final >= 'A' && final <= 'D')
        return (struct event){.kind = EVENT_KEY, .key = arrows[final - 'A']};
    return (struct event){.kind = EVENT_KEY, .key = final == 'M' ? SPECIAL_ENTER : SPECIAL_OTHER};
}

static struct event from_mouse(int code, bool is_release)
{
    enum { MODIFIERS = 4 | 8 | 16, RIGHT_BUTTON = 2 };
    int button = code & ~MODIFIERS;
    if (button != 0 && button != RIGHT_BUTTON)
        return (struct event){0};
    return (struct event){.kind = is_release ? EVENT_RELEASE : EVENT_PRESS,
                          .key = button == 0 ? SPECIAL_MOUSE_LEFT : SPECIAL_MOUSE_RIGHT};
}

/* The old form does not say which button was let go, so that is a release of no key: all of them.
 */
struct event keys_from_old_mouse(uint8_t code)
{
    return (code & 3) == 3 ? (struct event){.kind = EVENT_RELEASE} : from_mouse(code - ' ', false);
}

static uint32_t from_functional(uint32_t code)
{
    static const uint32_t keypad_arrows[] = {SPECIAL_LEFT, SPECIAL_RIGHT, SPECIAL_UP, SPECIAL_DOWN};
    if (code >= KEYPAD_0 && code < KEYPAD_0 + 10)
        return '0' + code - KEYPAD_0;
    if (code >= KEYPAD_LEFT && code < KEYPAD_LEFT + 4)
        return keypad_arrows[code - KEYPAD_LEFT];
    if (code == KEYPAD_ENTER || code == KEYPAD_BEGIN)
        return code == KEYPAD_ENTER ? SPECIAL_ENTER : '5';
    bool is_lock = code >= 57358 && code <= 57360;
    return code >= FIRST_MODIFIER || is_lock ? 0 : SPECIAL_OTHER;
}

static struct event from_kitty_key(const struct sequence *sequence)
{
    uint32_t code = (uint32_t)sequence->fields[0][0];
    uint32_t shifted = (uint32_t)sequence->fields[0][1];
    int modifiers = sequence->fields[1][0] ? sequence->fields[1][0] - 1 : 0;
    if (code >= FIRST_FUNCTIONAL && code <= LAST_FUNCTIONAL)
        code = from_functional(code);
    struct event event = keys_from_character(code);
    if (code > '~' && sequence->fields[0][2])
        event.latin = (uint32_t)sequence->fields[0][2];
    if (modifiers & SHIFT && shifted && text_is_printable(shifted))
        event.text = shifted;
    else if (modifiers & (SHIFT | CAPS_LOCK))
        event.text = modifiers & SHIFT && code == '/' ? '?' : text_upper(event.text);
    uint32_t letter = event.latin ? event.latin : event.key;
    if (modifiers & CONTROL && sequence->fields[1][1] != 3 &&
        ((letter >= 'a' && letter <= 'z') || letter == '\\'))
        return (struct event){.kind = EVENT_KEY, .key = EVENT_CONTROL(letter)};
    return event;
}

static struct event from_key(const struct sequence *sequence, bool has_protocol)
{
    static const enum event_kind kinds[] = {EVENT_PRESS, EVENT_PRESS, EVENT_REPEAT, EVENT_RELEASE};
    struct event event = {.kind = EVENT_KEY, .key = SPECIAL_OTHER};
    if (sequence->final == 'u')
        event = from_kitty_key(sequence);
    else if (sequence->final >= 'A' && sequence->final <= 'D')
        event.key = arrows[sequence->final - 'A'];
    if (event.kind != EVENT_NONE && (has_protocol || sequence->fields[1][1] != 0))
        event.kind = kinds[sequence->fields[1][1] % COUNT_OF(kinds)];
    return event;
}

struct event keys_from_sequence(const struct sequence *sequence, bool has_protocol)
{
    uint8_t final = sequence->final;
    if (sequence->leader == '<' && (final == 'M' || final == 'm'))
        return from_mouse(sequence->fields[0][0], final == 'm');
    if (sequence->leader == '?' && (final == 'c' || final == 'u'))
        return (struct event){.kind = final == 'c' ? EVENT_ATTRIBUTES : EVENT_KEYBOARD_PROTOCOL};
    if (sequence->leader)
        return (struct event){0};
    if (final == 'n' || final == 'O')
        return (struct event){.kind = final == 'n' ? EVENT_STATUS : EVENT_FOCUS_LOST};
    if (final == 'R')
        return (struct event){.kind = EVENT_CURSOR,
                              .key = (uint32_t)sequence->fields[1][0],
                              .text = (uint32_t)sequence->fields[0][0]};
    if (final == '~' &&
        (sequence->fields[0][0] == PASTE_BEGINS || sequence->fields[0][0] == PASTE_ENDS))
        return (struct event){.kind = sequence->fields[0][0] == PASTE_BEGINS ? EVENT_PASTE_BEGINS
                                                                             : EVENT_PASTE_ENDS};
    bool is_key = final == 'u' || final == '~' || (final >= 'A' && final <= 'H');
    return is_key ? from_key(sequence, has_protocol) : (struct event){0};
}
