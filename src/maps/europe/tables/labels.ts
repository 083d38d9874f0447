// Model-written and approximate. `rows.ts` explains the notation.
export const LABELS = `
-13 50 Oceanus Atlanticus | Atlantic Ocean | = | =
3 56 Oceanus Germanicus | German Ocean | North Sea | =
19.3 56.3 Mare Suebicum | Baltic Sea | = | =
18 35.3 Mare Internum | Mediterranean Sea | = | =
31.5 43.2 Pontus Euxinus | Black Sea | = | =
-5 45.4 Mare Cantabricum | Bay of Biscay | = | =
12 39.8 Mare Tyrrhenum | Tyrrhenian Sea | = | =
16 42.5 Mare Hadriaticum | Gulf of Venice | Adriatic Sea | =
25 38.9 Mare Aegaeum | Archipelago | = | Aegean Sea
2 67 - | Northern Ocean | = | Norwegian Sea
-18.5 65.3 - | Iceland | = | =
-7.9 52.9 Hibernia | Ireland | = | =
-4.3 56.7 Picti | Scotland | - | -
-1 52.3 Britannia | England | United Kingdom | =
2.6 46.5 Gallia | France | French Empire | France
-2.9 39.3 Hispania | Spain | = | =
-7.9 39.4 Lusitania | Portugal | = | =
13.2 42.4 Italia | - | - | Italy
12.3 43 - | Papal States | = | -
15.7 40.9 - | Kingdom of Naples | = | -
11.2 50.3 - | Holy Roman Empire | = | German Empire
7.6 52 Franci | - | - | -
9.6 53 Saxones | - | - | -
9.2 48.6 Alamanni | - | - | -
11.5 51.2 Thuringi | - | - | -
15.8 53 - | - | Prussia | -
9 56.3 Iuti | Denmark | = | =
9 61.2 - | Norway | = | =
15.3 62.3 Suiones | Sweden | = | =
26.5 62.9 Fenni | Finland | = | =
23 55.4 Aestii | - | - | -
25.3 50.9 Venethi | Poland-Lithuania | - | -
34.5 55.8 - | Tsardom of Russia | Russian Empire | =
33 48 Hunni | Wild Fields | - | -
19.8 48.3 - | Royal Hungary | Austrian Empire | Austria-Hungary
24.5 46.4 Gepidae | Transylvania | - | -
24.4 44.5 - | Wallachia | = | Romania
20.6 43.7 Illyricum | - | - | Serbia
25.8 42.4 Thracia | Rumelia | = | Bulgaria
21.9 39 - | - | - | Greece
31.3 38.8 Eastern Empire | Ottoman Empire | = | =
6 44.6 Western Empire | - | - | -
9.2 35 Africa | Regency of Tunis | = | Tunisia
2.5 35 Mauretania | Regency of Algiers | = | Algeria
-3.6 33.9 - | Morocco | = | =
`;
