// Linked into sanitized builds only. Once a graphics driver is unloaded, whatever its globals held
// looks leaked and has no name to suppress it by, so drivers are never unloaded.

int dlclose(void *library);

int dlclose(void *library) {
    (void)library;
    return 0;
}
