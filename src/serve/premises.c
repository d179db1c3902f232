#include "serve/premises.h"

#include "base/files.h"
#include "base/memory.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char KEY_FILE[] = "host_key";

bool premises_enter(const char *folder, const char *user, struct error *error)
{
    const struct passwd *account = user[0] ? getpwnam(user) : NULL;
    if (user[0] && !account)
        return error_set(error, "--user: there is no user called '%s'", user);
    if (account && account->pw_uid == 0)
        return error_set(error, "--user: it must be someone other than root");
    if (account && geteuid() != 0 && geteuid() != account->pw_uid)
        return error_set(error, "--user: only root can become another user");
    bool is_new = access(folder, F_OK) != 0;
    bool is_entered = files_make_folder(folder) && chdir(folder) == 0;
    if (is_entered && account && geteuid() == 0)
        is_entered = (!is_new || chown(".", account->pw_uid, account->pw_gid) == 0) &&
                     files_become(account->pw_uid, account->pw_gid);
    is_entered = is_entered && files_become_owner(".") && access(".", W_OK) == 0;
    if (!is_entered) {
        error_set(error, "%s%s%s", strerror(errno), account ? " for " : "", user);
        error_about(error, folder);
    }
    return is_entered;
}

/* It appears whole or not at all, and of two servers that start together the first wins. */
static bool make_key(struct error *error)
{
    ssh_key key = NULL;
    char *draft = memory_format("%s.%d", KEY_FILE, (int)getpid());
    mode_t usual = umask(077);
    bool is_made = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                   ssh_pki_export_privkey_file(key, NULL, NULL, NULL, draft) == SSH_OK &&
                   (link(draft, KEY_FILE) == 0 || errno == EEXIST || rename(draft, KEY_FILE) == 0);
    if (!is_made)
        error_set(error, "%s: it cannot be made: %s", KEY_FILE, strerror(errno));
    umask(usual);
    unlink(draft);
    free(draft);
    ssh_key_free(key);
    return is_made;
}

ssh_key premises_host_key(struct error *error)
{
    ssh_key key = NULL;
    if (access(KEY_FILE, F_OK) != 0 && !make_key(error))
        return NULL;
    if (access(KEY_FILE, R_OK) != 0)
        error_set(error, "%s: %s", KEY_FILE, strerror(errno));
    else if (ssh_pki_import_privkey_file(KEY_FILE, "", NULL, NULL, &key) != SSH_OK)
        error_set(error, "%s: not a private key without a passphrase; remove it to have a new one",
                  KEY_FILE);
    return key;
}

void premises_fingerprint(ssh_key key, char fingerprint[PREMISES_FINGERPRINT_CAPACITY])
{
    unsigned char *hash = NULL;
    size_t length = 0;
    char *text = ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) == 0
                     ? ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length)
                     : NULL;
    snprintf(fingerprint, PREMISES_FINGERPRINT_CAPACITY, "%s", text ? text : "unknown");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
}
