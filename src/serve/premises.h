/* The arcade's folder, its host key, and the user that the server runs as. */
#ifndef TUMBLEDOWN_SERVE_PREMISES_H
#define TUMBLEDOWN_SERVE_PREMISES_H

#include "base/error.h"

#include <libssh/libssh.h>

enum { PREMISES_FINGERPRINT_CAPACITY = 64 };

/* Makes the folder if need be, gives up root for `user` or else for the folder's owner, and makes
 * the folder the working one. `user` may be empty. */
bool premises_enter(const char *folder, const char *user, struct error *error);
/* From the working folder, where it is made at first. NULL with the cause. */
ssh_key premises_host_key(struct error *error);
void premises_fingerprint(ssh_key key, char fingerprint[PREMISES_FINGERPRINT_CAPACITY]);

#endif
