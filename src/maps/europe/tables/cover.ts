// Model-written and approximate. `rows.ts` explains the notation.
// Each row is a reach in km from its line, then the percentage that is covered in each of the years.

export const FORESTS = `
Lowland Europe: 520 38 17 10 7 | -1 46.5, 5 49, 12 50.5, 20 50
Germania: 260 68 30 22 18 | 9 51, 14 51, 18 52
Poland and Lithuania: 260 72 52 38 26 | 21 53, 25 54, 28 53
Baltic lands and Muscovy: 290 85 70 54 42 | 25 57, 32 56, 39 56, 46 56.5
Northern Russia: 400 92 90 85 80 | 35 61, 44 61.5, 54 62
Finland and Karelia: 250 92 88 82 78 | 25 62, 30 63, 27 65.7
Sweden: 190 92 86 80 76 | 13.5 60.5, 16 63, 20 66
Lapland and Kola: 120 60 60 58 56 | 22 67.3, 28 67.8, 36 67
Götaland: 130 80 64 54 50 | 14.5 57, 14.5 58.5
Denmark and Scania: 100 50 22 6 9 | 9.3 56, 13.5 55.7
Eastern Norway: 100 80 70 62 58 | 8.5 59, 11 61, 11.5 63.7
Bryansk: 110 88 80 68 55 | 31.5 52.5, 35 53.3
Carpathians: 85 90 80 70 62 | 19 49.2, 23 48.9, 25.6 47.2, 26 45.7, 22.8 45.3
Balkans: 170 62 50 40 28 | 16 45, 20 43.8, 24.5 42.4
Alpine foothills: 100 70 50 42 40 | 6 46, 10 47.3, 15 47.2
Ardennes: 55 95 85 78 70 | 4.8 50, 6.6 50.1
Vosges and Black Forest: 45 95 85 75 72 | 6.9 48.1, 7.6 49.1, 8.3 48.1
Hercynian Forest: 55 95 72 62 58 | 8.3 51.1, 9.5 50.2, 11 50.6, 12.4 49.9, 13.7 48.9
Harz: 30 100 90 85 85 | 10.6 51.75
Białowieża: 45 100 100 95 90 | 23.85 52.75
Landes: 48 20 10 15 95 | -0.9 44.6, -0.9 44
Sologne and Orléans: 38 90 70 55 60 | 1.9 47.5, 2.6 48.3
Britain: 150 22 7 3 2 | -1.5 51.5, -2 54
Weald: 30 100 60 35 20 | -0.4 51.05, 0.5 51.05
Caledonia: 75 55 28 12 10 | -4.6 56.6, -3.6 57.3
Ireland: 130 35 16 2 1 | -8.3 52.5, -7.3 54.3
Northern Spain: 80 58 38 26 20 | -8 42.6, -4.5 43.1, -1 42.7, 2 42.2
Inner Spain: 230 22 12 7 5 | -6.5 39.3, -2.5 40.3
Apennines: 70 50 32 24 17 | 9 44.5, 12 43.6, 15 41.2, 16.4 39.2
Corsica and Sardinia: 55 55 45 35 22 | 9.1 42.3, 9.2 40
Pontus: 75 75 65 58 50 | 27.5 41.9, 30.5 40.8, 34 41.5
Kabylia: 50 52 40 34 28 | 4 36.6, 8.8 36.8
`;

export const MARSHES = `
Pripet Marshes: 68 90 88 84 70 | 24.8 51.9, 27 52.1, 29.4 51.9
Biebrza and Masuria: 28 80 70 60 45 | 21.7 53.7, 22.8 53.4
Warta and Netze: 24 90 80 25 0 | 14.3 52.7, 15.5 52.75, 17.2 53.05
Spreewald: 24 100 100 80 50 | 14 51.9
Frisia: 36 85 50 35 18 | 6 52.9, 7.3 53, 8.9 53.5
Rhine delta: 32 95 35 15 0 | 4.2 51.6, 5.1 52.2
Fens: 30 100 100 30 0 | 0.1 52.6
Somerset Levels: 24 100 70 0 0 | -2.9 51.15
Irish bogs: 34 80 75 65 55 | -9.3 54, -8 53.4, -7.2 53.2
Poitou: 25 100 100 40 0 | -1 46.35
Camargue: 26 100 100 100 100 | 4.5 43.5
Marismas: 27 100 100 100 100 | -6.25 37
Po delta: 28 100 90 75 40 | 12.1 44.7, 12.2 45.1
Pontine Marshes: 25 100 100 100 100 | 13.05 41.4
Maremma: 24 70 100 100 0 | 11.1 42.75
Tisza: 30 80 80 70 15 | 21.4 48.1, 20.6 47.2, 20.3 45.5
Danube delta: 42 100 100 100 100 | 29.2 45.2
Great Meadow: 25 90 90 85 75 | 34.2 47.5, 35.1 47.6
Sivash: 24 90 90 90 90 | 34 46.1, 34.8 45.8
Ilmen and Volkhov: 55 50 50 45 40 | 30.4 57.2, 31.8 59.3
Meshchera: 55 65 65 60 50 | 40.2 55.2
White Sea mires: 110 32 32 32 32 | 33.5 65, 38 63.3, 45 65.5
Ostrobothnia and Lapland: 75 36 36 34 32 | 25.5 64.3, 26.5 67.3
Chotts: 30 90 90 90 90 | 6.2 34.2, 8.4 33.75
`;
