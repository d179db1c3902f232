/* Remarks on a stage that do not stop it from being played. A zeroed list is an empty one. */
#ifndef TUMBLEDOWN_STAGE_NOTES_H
#define TUMBLEDOWN_STAGE_NOTES_H

enum note_kind {
    NOTE_FOUND,   /* what the stage has in it */
    NOTE_WARNING, /* what its painter may not have meant */
    NOTE_SUSPECT, /* what may be why it cannot be won, and is of no interest if it can */
};

enum { NOTES_MOST_ALIKE = 5 }; /* whoever adds notes stops after this many on one subject */

struct notes {
    struct note {
        enum note_kind kind;
        char *text;
    } * items;
    int count, capacity;
};

void notes_add(struct notes *notes, enum note_kind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Moves all of `from` to the end of `to`. */
void notes_move(struct notes *to, struct notes *from);
void notes_free(struct notes *notes);

#endif
