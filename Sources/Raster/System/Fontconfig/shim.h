#include <fontconfig/fontconfig.h>

// Declared in fcfreetype.h, which would bring in all of FreeType.
unsigned int FcFreeTypeQueryAll(const FcChar8 *file, unsigned int id, FcBlanks *blanks, int *count, FcFontSet *set);
