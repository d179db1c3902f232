#include "store/score_sheet.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_file.h"
#include "game/scene.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum column { FORMAT, RULES, GAME, BOARD, GRID, SPEED, POINTS, PROGRESS, PLAYER, SEED, RUN, DATE };
static const char *const HEADINGS[] = {"format", "rules",    "game", "board", "grid",   "speed",
                                       "score",  "progress", "name", "seed",  "replay", "date"};
static const char SEPARATORS[] = "\t,;|";
enum {
    COLUMN_COUNT = COUNT_OF(HEADINGS),
    MOST_FIELDS = 64,
    FORMAT_VERSION = 1,
    MOST_PROGRESS = INT_MAX / SCENE_PX_PER_METRE / 2,
    LEAST_TEXT_BYTES = 8, /* before a zero byte, for it to be damage and not another encoding */
};

struct fields {
    char *items[MOST_FIELDS];
    int count, filled;
};

struct sheet {
    int places[COLUMN_COUNT]; /* of each column among the fields */
    char separator;           /* the heading's, or 0 */
    bool has_begun;           /* so that a line of words is no title */
};

/* Cuts it off *line, and takes it out of any quotes. */
static char *take_field(char **line, char separator)
{
    char *from = *line + strspn(*line, " ");
    char *field = from;
    char *to = from;
    bool is_quoted = *from == '"';
    for (from += is_quoted; *from && (is_quoted || *from != separator); from++) {
        if (is_quoted && *from == '"' && from[1] != '"')
            is_quoted = false;
        else
            *to++ = *(from += is_quoted && *from == '"');
    }
    *line = *from ? from + 1 : NULL;
    while (to > field && to[-1] == ' ')
        to--;
    *to = '\0';
    return field + strspn(field, " ");
}

static char separator_of(const struct sheet *sheet, const char *line)
{
    char first = line[strcspn(line, SEPARATORS)];
    return (char)(strchr(line, '\t') ? '\t' : sheet->separator ? sheet->separator : first);
}

static struct fields split(char *line, char separator)
{
    struct fields fields = {0};
    while (line && fields.count < MOST_FIELDS) {
        fields.items[fields.count] = take_field(&line, separator);
        fields.filled += fields.items[fields.count++][0] != '\0';
    }
    return fields;
}

/* -1 if it is not there. */
static int find_heading(const struct fields *fields, enum column column)
{
    int place = fields->count - 1;
    while (place >= 0 && strcasecmp(fields->items[place], HEADINGS[column]) != 0)
        place--;
    return place;
}

static bool take_heading(struct sheet *sheet, const struct fields *fields, struct error *error)
{
    int places[COLUMN_COUNT];
    for (int column = 0; column < COLUMN_COUNT; column++)
        if ((places[column] = find_heading(fields, (enum column)column)) < 0)
            return error_set(error, "no column is headed '%s'", HEADINGS[column]);
    memcpy(sheet->places, places, sizeof places);
    return true;
}

/* A spreadsheet may group thousands, or add a fraction of zeros. As the number is whole, a mark
 * before three digits can only be the first. */
static bool read_whole(const char *field, uint64_t most, uint64_t *number)
{
    static const char DIGITS[] = "0123456789";
    char digits[32] = "";
    for (const char *next = field + (*field == '\''); *next;) {
        bool is_first = !digits[0];
        uint32_t mark = is_first ? 0 : text_next(&next);
        size_t count = strspn(next, DIGITS);
        bool is_point = mark == '.' || mark == ',';
        if (is_point && count != 3 && strspn(next, "0") == strlen(next))
            break;
        bool is_group = count == 3 && (is_point || mark == ' ' || mark == '\'' || mark > '~');
        if (!(is_first ? count > 0 : is_group) || strlen(digits) + count >= sizeof digits)
            return false;
        strncat(digits, next, count);
        next += count;
    }
    errno = 0;
    *number = strtoull(digits, NULL, 10);
    return digits[0] && errno == 0 && *number <= most;
}

static bool read_hash(const char *field, uint32_t *hash)
{
    uint64_t number = 0;
    size_t length = strlen(field);
    bool is_hex = length > 0 && length <= 8 && strspn(field, "0123456789abcdefABCDEF") == length;
    *hash = is_hex ? (uint32_t)strtoul(field, NULL, 16) : 0;
    return is_hex || read_whole(field, 0, &number);
}

/* None at all is UTC. */
static bool read_zone(const char *text, int *east_seconds)
{
    struct tm zone = {0};
    *east_seconds = 0;
    if (*text != '+' && *text != '-')
        return !*text || strcasecmp(text, "Z") == 0 || strcasecmp(text, "UTC") == 0;
    const char *end = strptime(text + 1, strchr(text, ':') ? "%H:%M" : "%H%M", &zone);
    *east_seconds = (*text == '-' ? -60 : 60) * (60 * zone.tm_hour + zone.tm_min);
    return end && !*end;
}

bool score_sheet_read_date(const char *text, int64_t *seconds)
{
    static const char *const forms[] = {"%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S",
                                        "%Y/%m/%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y/%m/%d %H:%M"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        struct tm parts = {0};
        const char *end = strptime(text, forms[i], &parts);
        if (!end || parts.tm_year < 70 || !isdigit((unsigned char)end[-2]))
            continue;
        end += *end == '.' ? 1 + strspn(end + 1, "0123456789") : 0;
        int east_seconds = 0;
        bool has_zone = read_zone(end + strspn(end, " "), &east_seconds);
        *seconds = timegm(&parts) - east_seconds;
        if (has_zone && *seconds >= 0 && board_date(*seconds).text[0])
            return true;
    }
    return false;
}

static bool is_utf8(const char *text)
{
    uint32_t letter = 0;
    for (int used = 0, left = (int)strlen(text); left > 0; text += used, left -= used)
        if (!(used = text_decode(&letter, (const uint8_t *)text, left)))
            return false;
    return true;
}

static char *lowered(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return text;
}

static bool read_int(const char *field, int most, int *value)
{
    uint64_t number = 0;
    bool is_read = read_whole(field, (uint64_t)most, &number);
    *value = is_read ? (int)number : 0;
    return is_read;
}

/* NULL, or what the field should have been. */
static const char *read_field(struct score_entry *entry, enum column column, char *field)
{
    static const char WHOLE[] = "a whole number with all its digits";
    struct board_key *board = &entry->board;
    int format = 0;
    switch (column) {
    case FORMAT:
        return read_int(field, FORMAT_VERSION, &format) && format == FORMAT_VERSION ? NULL : "1";
    case RULES:
        return read_int(field, INT_MAX, &board->rules_version) ? NULL : WHOLE;
    case GAME:
        return (board->game = games_named(lowered(field))) != GAME_COUNT ? NULL : "a game";
    case BOARD:
    case PLAYER:
        name_clean(column == BOARD ? board->name : entry->player, name_without_guard(field));
        return is_utf8(field) ? NULL : "in UTF-8; save the file as that";
    case GRID:
        return read_hash(field, &board->grid_hash) ? NULL : "eight hexadecimal digits";
    case SPEED:
        board->is_relaxed = strcmp(lowered(field), "relaxed") == 0;
        return board->is_relaxed || strcmp(field, "normal") == 0 ? NULL : "normal or relaxed";
    case POINTS:
        return read_int(field, INT_MAX, &entry->score) ? NULL : WHOLE;
    case PROGRESS:
        return read_int(field, MOST_PROGRESS, &entry->progress) ? NULL : WHOLE;
    case SEED:
        return read_whole(field, UINT64_MAX, &entry->seed) ? NULL : WHOLE;
    case RUN:
        snprintf(entry->run, sizeof entry->run, "%s", lowered(field));
        return field[strspn(entry->run, "0123456789abcdef-")] ? "a replay's name" : NULL;
    default:
        return score_sheet_read_date(field, &entry->ended) ? NULL
                                                           : "a time like 2027-01-31T23:59:59Z";
    }
}

static bool read_entry(const struct sheet *sheet, const struct fields *fields,
                       struct score_entry *entry, struct error *error)
{
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (sheet->places[column] >= fields->count)
            return error_set(error, "it ends before the %s", HEADINGS[column]);
        char *field = fields->items[sheet->places[column]];
        const char *wanted = read_field(entry, (enum column)column, field);
        if (wanted)
            return error_set(error, "the %s, '%.40s', is not %s", HEADINGS[column], field, wanted);
    }
    if (entry->board.grid_hash == 0)
        lowered(entry->board.name);
    return true;
}

static bool read_line(struct sheet *sheet, char *line, scores_visit_t *visit, void *context,
                      struct error *error)
{
    char separator = separator_of(sheet, line);
    struct fields fields = split(line, separator);
    struct score_entry entry = {0};
    if (fields.filled == 0 || (!sheet->has_begun && fields.filled < COLUMN_COUNT / 2 &&
                               !isdigit((unsigned char)fields.items[0][0])))
        return true;
    sheet->has_begun = true;
    if (find_heading(&fields, GAME) >= 0 && find_heading(&fields, BOARD) >= 0 &&
        find_heading(&fields, SPEED) >= 0) {
        sheet->separator = separator;
        return take_heading(sheet, &fields, error);
    }
    if (!read_entry(sheet, &fields, &entry, error))
        return false;
    visit(context, &entry);
    return true;
}

static bool read_lines(struct text_file *text, scores_visit_t *visit, void *context,
                       struct error *error)
{
    struct sheet sheet = {0};
    for (int column = 0; column < COLUMN_COUNT; column++)
        sheet.places[column] = column;
    int faults = 0;
    struct error cause;
    for (char *line = NULL; (line = text_file_next_line(text));)
        if (!read_line(&sheet, line, visit, context, &cause) && faults++ == 0)
            error_set(error, "line %d: %s", text->line_number, cause.message);
    if (faults > 1) {
        cause = *error;
        error_set(error, "%s; %d later line%s cannot be read either", cause.message, faults - 1,
                  faults == 2 ? "" : "s");
    }
    return faults == 0;
}

/* A power cut can leave zeros at a file's end, after which more lines were added. */
bool score_sheet_read(FILE *file, int bytes, scores_visit_t *visit, void *context,
                      struct error *error)
{
    struct text_file text;
    bool is_text =
        text_file_read(&text, file, bytes, error) || strlen(text.bytes) >= LEAST_TEXT_BYTES;
    for (int i = 0; is_text && i < text.length; i++)
        text.bytes[i] = (char)(text.bytes[i] ? text.bytes[i] : ' ');
    bool is_whole = is_text && read_lines(&text, visit, context, error);
    text_file_free(&text);
    return is_whole;
}

void score_sheet_print_heading(FILE *stream)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        fprintf(stream, "%s%c", HEADINGS[column], column == DATE ? '\n' : '\t');
}

void score_sheet_print(void *stream, const struct score_entry *entry)
{
    const struct board_key *board = &entry->board;
    fprintf(stream, "%d\t%d\t%s\t%s\t%08" PRIx32 "\t%s\t%d\t%d\t%s\t%" PRIu64 "\t%s\t%s\n",
            FORMAT_VERSION, board->rules_version, games[board->game].name,
            name_guard(board->name).text, board->grid_hash,
            board->is_relaxed ? "relaxed" : "normal", entry->score, entry->progress,
            name_guard(entry->player).text, entry->seed, entry->run, board_date(entry->ended).text);
}
