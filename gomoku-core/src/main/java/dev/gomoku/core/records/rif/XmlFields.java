package dev.gomoku.core.records.rif;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.TypedText;
import dev.gomoku.core.support.Printable;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses one small element. No other class uses the platform's XML parser, which browsers lack. */
final class XmlFields implements ElementParser {
  private @Nullable SAXParser parser;
  private int parsedCharacters;

  @Override
  public Map<String, String> parse(String xml, String name, int line) throws RecordProblem {
    // A parser keeps every name that it has met.
    parsedCharacters += xml.length();
    try {
      if (parser == null || parsedCharacters > InputLimits.TEXT) {
        parser = SAXParserFactory.newInstance().newSAXParser();
        parsedCharacters = 0;
      }
      Fields fields = new Fields();
      parser.parse(new InputSource(new StringReader(HtmlEntities.resolve(xml))), fields);
      return fields.values;
    } catch (SAXException | IOException e) {
      throw new RecordProblem(
          line,
          "the <"
              + name
              + "> is not well-formed XML: "
              + Printable.oneLine(Ascii.truncate(String.valueOf(e.getMessage()), 160, "...")));
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("this runtime has no XML parser", e);
    }
  }

  private static final class Fields extends DefaultHandler {
    final Map<String, String> values = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private int depth;

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes) {
      for (int i = 0; depth == 0 && i < attributes.getLength(); i++) {
        values.put(
            Ascii.toLowerCase(attributes.getQName(i)), TypedText.trim(attributes.getValue(i)));
      }
      depth++;
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      text.append(characters, start, depth > 1 ? length : 0);
    }

    @Override
    public void endElement(String uri, String local, String name) throws SAXException {
      if (--depth == 1) {
        if (!Strings.isNullOrEmpty(
            values.put(Ascii.toLowerCase(name), TypedText.trim(text.toString())))) {
          throw new SAXException("it has " + name + " twice");
        }
        text.setLength(0);
      }
    }
  }
}
