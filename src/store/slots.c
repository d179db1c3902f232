#include "store/slots.h"

#include "base/files.h"
#include "base/maths.h"
#include "base/memory.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* These belong to the descriptor and not to the process, where the system has such locks. */
#ifdef F_OFD_SETLK
enum { SET_LOCK = F_OFD_SETLK, GET_LOCK = F_OFD_GETLK };
#else
enum { SET_LOCK = F_SETLK, GET_LOCK = F_GETLK };
#endif

/* A slot's lock is on the byte of its number. Tokens lie far past those. */
enum { MOST_SLOTS = 1 << 16, MOST_CLAIM_TRIES = 5, CHECKSUM_AT = 3 };

static bool open_file(struct slots *slots, bool makes)
{
    slots->descriptor = open(slots->path, O_RDWR | O_CLOEXEC | (makes ? O_CREAT : 0), 0600);
    return slots->descriptor >= 0;
}

bool slots_open(struct slots *slots, const char *folder, const char *name, bool makes)
{
    char *live = memory_format("%s/live", folder);
    *slots = (struct slots){.path = memory_format("%s/%s", live, name), .own = -1};
    bool is_open = (!makes || files_make_folder(live)) && open_file(slots, makes);
    free(live);
    if (!is_open)
        slots_close(slots, false);
    return is_open;
}

static bool lock(const struct slots *slots, off_t first, off_t count)
{
    struct flock range = {.l_type = F_WRLCK, .l_start = first, .l_len = count};
    return fcntl(slots->descriptor, SET_LOCK, &range) == 0;
}

/* The last to leave may have removed the file between its opening and the lock. */
bool slots_claim(struct slots *slots, int count)
{
    for (int try = 0; try < MOST_CLAIM_TRIES; try++) {
        struct stat status;
        int slot = 0;
        while (slot < count && !lock(slots, slot, 1))
            slot++;
        bool is_removed = fstat(slots->descriptor, &status) == 0 && status.st_nlink == 0;
        if (!is_removed && (slot < count || !slots_is_held(slots, MOST_SLOTS - 1))) {
            slots->own = slot < count ? slot : -1;
            return slot < count;
        }
        close(slots->descriptor);
        usleep(1000);
        if (!open_file(slots, true))
            break;
    }
    return false;
}

bool slots_claim_token(const struct slots *slots, const char *key, int count)
{
    off_t first = ((off_t)crc32(0, (const Bytef *)key, (uInt)strlen(key)) + 1) * MOST_SLOTS;
    for (int token = 0; token < count; token++)
        if (lock(slots, first + token, 1))
            return true;
    return false;
}

void slots_close(struct slots *slots, bool removes)
{
    if (slots->path && slots->descriptor >= 0) {
        slots_write(slots, &(struct buffer){0});
        if (removes && slots->own >= 0 && lock(slots, 0, MOST_SLOTS))
            unlink(slots->path);
        close(slots->descriptor);
    }
    free(slots->path);
    buffer_free(&slots->stored);
    buffer_free(&slots->written);
    *slots = (struct slots){0};
}

static uint32_t checksum_of(const uint8_t *bytes, int length)
{
    return (uint32_t)crc32(0, bytes, (uInt)length);
}

/* A slot is the version, the record's length and its CRC-32, little-endian, and then the record. */
void slots_write(struct slots *slots, const struct buffer *record)
{
    struct buffer *slot = &slots->written;
    int length = record->length <= SLOTS_BYTES - SLOTS_HEAD_BYTES ? record->length : 0;
    if (!slots->path || slots->own < 0 ||
        (length > 0 && slot->length == SLOTS_HEAD_BYTES + length &&
         memcmp(slot->bytes + SLOTS_HEAD_BYTES, record->bytes, (size_t)length) == 0))
        return;
    uint8_t head[SLOTS_HEAD_BYTES] = {SLOTS_VERSION, (uint8_t)length, (uint8_t)(length >> 8)};
    uint32_t checksum = checksum_of(record->bytes, length);
    for (int i = 0; i < 4; i++)
        head[CHECKSUM_AT + i] = (uint8_t)(checksum >> 8 * i);
    slot->length = 0;
    buffer_add(slot, head, sizeof head);
    buffer_add(slot, record->bytes, length);
    if (pwrite(slots->descriptor, slot->bytes, (size_t)slot->length,
               (off_t)slots->own * SLOTS_BYTES) != slot->length)
        slot->length = 0;
}

int slots_read(struct slots *slots, int most)
{
    enum { BLOCK_SLOTS = 16 };
    struct buffer *stored = &slots->stored;
    stored->length = 0;
    for (bool goes_on = slots->path != NULL; goes_on && stored->length < most * SLOTS_BYTES;) {
        int wanted = min_int(BLOCK_SLOTS, most) * SLOTS_BYTES;
        int length = (int)pread(slots->descriptor, buffer_room(stored, wanted), (size_t)wanted,
                                stored->length);
        stored->length += max_int(length, 0);
        goes_on = length == wanted;
    }
    return min_int((stored->length + SLOTS_BYTES - 1) / SLOTS_BYTES, most);
}

bool slots_record(const struct slots *slots, int slot, struct buffer *record)
{
    int room = min_int(slots->stored.length - slot * SLOTS_BYTES, SLOTS_BYTES) - SLOTS_HEAD_BYTES;
    if (room <= 0)
        return false;
    uint8_t *head = slots->stored.bytes + (ptrdiff_t)slot * SLOTS_BYTES;
    int length = head[1] | head[2] << 8;
    uint32_t checksum = 0;
    for (int i = 0; i < 4; i++)
        checksum |= (uint32_t)head[CHECKSUM_AT + i] << 8 * i;
    *record = (struct buffer){head + SLOTS_HEAD_BYTES, length, 0};
    return head[0] == SLOTS_VERSION && length > 0 && length <= room &&
           checksum == checksum_of(record->bytes, length);
}

bool slots_is_held(const struct slots *slots, int slot)
{
    struct flock range = {.l_type = F_WRLCK, .l_start = slot, .l_len = 1};
    return slots->path && fcntl(slots->descriptor, GET_LOCK, &range) == 0 &&
           range.l_type != F_UNLCK;
}
