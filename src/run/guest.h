/* How a guest who is not known by their key comes by a name. */
#ifndef TUMBLEDOWN_RUN_GUEST_H
#define TUMBLEDOWN_RUN_GUEST_H

#include "run/context.h"

enum guest_answer { GUEST_ENTERED, GUEST_NAME_IS_TAKEN, GUEST_FAILED };

/* From the file that OpenSSH names in SSH_USER_AUTH, for the caller to free; or NULL. */
char *guest_read_key(const char *path);
enum guest_answer guest_take_name(struct run_context *context, const char *name,
                                  struct error *error);
/* Returns how long the answer must be kept from them. */
micros_t guest_try_ticket(struct run_context *context, const char *name, const char *ticket,
                          bool *is_right);
/* After the right ticket. Their key, if they have one, lets them in from now on. */
bool guest_come_back(struct run_context *context, const char *name, struct error *error);
/* For a ticket that others have seen. */
bool guest_renew_ticket(struct run_context *context, struct error *error);

#endif
