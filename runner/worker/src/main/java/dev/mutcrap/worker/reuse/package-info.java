/** Names and digests all that a result can rest on, and carries them to Rust, which says what still holds. */
package dev.mutcrap.worker.reuse;
