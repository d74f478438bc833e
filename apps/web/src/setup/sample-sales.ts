// Made-up figures, saved as a German spreadsheet would: a title, semicolons and decimal commas.
const TABLE = `Sales in the first half of 2026;;;

Date;Region;Units;Revenue
31.01.2026;North;42;5.040,00
31.01.2026;South;31;3.797,50
31.01.2026;West;18;2.205,00
28.02.2026;North;45;5.422,50
28.02.2026;South;29;3.538,00
28.02.2026;West;24;2.952,00
31.03.2026;North;51;6.145,50
31.03.2026;South;36;4.374,00
31.03.2026;West;27;3.334,50
30.04.2026;North;48;5.808,00
30.04.2026;South;41;4.981,50
30.04.2026;West;33;4.059,00
31.05.2026;North;56;6.776,00
31.05.2026;South;39;4.777,50
31.05.2026;West;38;4.693,00
30.06.2026;North;61;7.411,50
30.06.2026;South;44;5.390,00
30.06.2026;West;46;5.658,00
`;

/** The table that the scripted tour knows. It is uploaded like anyone's file. */
export function sampleSales(): File {
  return new File([TABLE], 'sample-sales.csv', { type: 'text/csv' });
}
