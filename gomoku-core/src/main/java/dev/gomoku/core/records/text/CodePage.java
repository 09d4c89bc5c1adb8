package dev.gomoku.core.records.text;

import com.google.common.collect.ImmutableList;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * The Windows code pages that records come in, each with a rough model of its text: about how many
 * bits a character from each range of codes is worth. The page that explains some bytes in the
 * fewest bits is the likeliest.
 */
enum CodePage {
  CHINESE(0, "GB18030", "GBK", "GB2312"),
  WESTERN(0, "windows-1252", "ISO-8859-1"),
  TAIWANESE(2, "x-windows-950", "Big5"),
  JAPANESE(2, "windows-31j", "Shift_JIS"),
  CYRILLIC(3, "windows-1251"),
  KOREAN(4, "x-windows-949", "EUC-KR");

  private static final double ASCII = 6;
  private static final double PUNCTUATION = 10;
  private static final double UNCOMMON = 17;
  private static final double RARE = 22;
  private static final double INVALID = 40;

  private final int rarity;
  private final ImmutableList<String> names;

  /** The first name is the widest form of the page. */
  CodePage(int rarity, String... names) {
    this.rarity = rarity;
    this.names = ImmutableList.copyOf(names);
  }

  /** Returns the page's charset, unless this runtime has been built without it. */
  Optional<Charset> charset() {
    return names.stream().filter(Charset::isSupported).findFirst().map(Charset::forName);
  }

  boolean includes(Charset charset) {
    return names.contains(charset.name());
  }

  double bits(ByteBuffer text) {
    double bits = rarity;
    int before = ' ';
    for (int i = 0; i < text.limit(); i++) {
      int code = text.get(i) & 0xFF;
      int after = i + 1 < text.limit() ? text.get(i + 1) & 0xFF : ' ';
      if (code < 0x80) {
        bits += ASCII;
      } else if (this == WESTERN) {
        bits += (code >= 0xC0 ? 6 : 9) + (before >= 0x80 ? 6 : 0);
      } else if (this == CYRILLIC) {
        bits +=
            (code >= 0xE0 ? 5 : code >= 0xC0 ? 8 : 12)
                + (isLatin(before) || isLatin(after) ? 8 : 0);
      } else if (this == JAPANESE && within(code, 0xA1, 0xDF)) {
        bits += 12;
      } else if (after < 0x40) {
        bits += INVALID;
      } else {
        // A second byte that looks like SGF's closing bracket usually is one.
        bits += pairBits(code, after) + (after == ']' ? 2 : 0);
        i++;
      }
      before = code;
    }
    return bits;
  }

  private double pairBits(int lead, int trail) {
    if (this == JAPANESE) {
      return within(lead, 0x81, 0x83)
          ? 8
          : within(lead, 0x88, 0x98) ? 11.7 : within(lead, 0x99, 0xEA) ? UNCOMMON : INVALID;
    }
    if (this == TAIWANESE) {
      if (lead < 0xA1 || within(trail, 0x7F, 0xA0)) {
        return INVALID;
      }
      return lead <= 0xA3 ? PUNCTUATION : lead <= 0xC6 ? 12.4 : UNCOMMON + 2;
    }
    if (lead < 0xA1 || trail < 0xA1) {
      return RARE;
    }
    if (lead < 0xB0) {
      return lead <= 0xA3 ? PUNCTUATION : UNCOMMON;
    }
    if (this == KOREAN) {
      return lead <= 0xC8 ? 11 : RARE;
    }
    return lead <= 0xD7 ? 11.9 : UNCOMMON;
  }

  private static boolean isLatin(int code) {
    return within(code, 'a', 'z') || within(code, 'A', 'Z');
  }

  private static boolean within(int code, int lowest, int highest) {
    return code >= lowest && code <= highest;
  }
}
