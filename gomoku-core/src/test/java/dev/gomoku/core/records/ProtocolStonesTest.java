package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.opening.OpeningProtocol;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProtocolStonesTest {
  @ParameterizedTest
  @CsvSource({
    "Swap2, 5", "Gomoku - Swap 2, 5", "Yamaguchi, 5", "Soosõrv-8, 5", "Soosyrv-5, 5", "RIF, 5",
    "Gomoku - Pro, 3", "long-pro, 3", "Swap, 3", "Swap1, 1", "Renju, 0", "Professional, 0"
  })
  void aRulesNameTellsOfAProtocol(String name, int stones) throws RecordException {
    check("(;GM[4]SZ[15]RU[" + name + "];B[hh];W[hg];B[kh];W[aa];B[bb];W[cc])", stones);
    check(
        "<database><rules><rule id='1' name='%s' category='2'/></rules><games>".formatted(name)
            + "<game id='1' rule='1'><move>h8 h9 k8 a1 b2 c3</move></game></games></database>",
        stones);
  }

  @ParameterizedTest
  @CsvSource({
    "1. h8 h9 2. j8 white 3. -- a1 4. b2 c3 *, 3",
    "1. h8 h9 2. j8 black 3. a1 b2 4. c3 *, 3",
    "1. h8 h9 2. j8 a1 3. b2 -- 4. black c3 *, 5",
    "1. h8 h9 2. j8 a1 3. b2 -- 4. white -- 5. c3 *, 5",
    "1. h8 -- 2. h9 -- 3. h6 white 4. -- a1 5. b2 -- 6. c3 b2 7. -- d4 *, 5",
    "1. h8 h9 2. j8 a1 3. b2 c3 *, 0"
  })
  void playOksChoiceOfColourTellsOfOne(String moves, int stones) throws RecordException {
    check("[Event \"?\"]\n[Site \"PlayOK\"]\n\n" + moves, stones);
  }

  @ParameterizedTest
  @EnumSource
  void everyProtocolOfOursHasStones(OpeningProtocol protocol) throws RecordException {
    assertThat(Records.parse("(;GM[4]SZ[15]XP[" + protocol + "];B[hh])").openingStones()).isOne();
  }

  private static void check(String text, int stones) throws RecordException {
    GameRecord record = Records.parse(text);
    assertThat(record.openingStones()).isEqualTo(stones);
    assertThat(Records.parse(Records.toSgf(record)).openingStones()).isEqualTo(stones);
  }
}
