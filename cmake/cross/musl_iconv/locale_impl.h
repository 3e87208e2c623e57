/* What musl's iconv.c takes from the rest of musl: a wchar_t of 32 bits, and a locale in which text is UTF-8. */
#include <utf8proc.h>

#define wchar_t int32_t
#define locale_t int
#define CURRENT_LOCALE ((int){0})
#define UTF8_LOCALE 0
#define wctomb(text, code) utf8proc_encode_char(code, (uint8_t*)(text))
#define mbrtowc(code, text, size, state) read_character(code, (const uint8_t*)(text), size)

static size_t read_character(int32_t* code, const uint8_t* text, size_t size) {
  const utf8proc_ssize_t length = utf8proc_iterate(text, size, code);
  if (length > 0) return length;
  return size < (size_t)utf8proc_utf8class[text[0]] ? -2 : -1;
}
