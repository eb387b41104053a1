import { useEffect, useState } from 'preact/hooks';
import { parsePdn, playersOf, resultOf } from '#core/games/checkers/pdn/parse.ts';

const SLICE_MS = 40;

/** What the list shows of a game. Its moves are read again from the text when they are wanted. */
export interface Listing {
  /** From 1. */
  number: number;
  from: number;
  to: number;
  white: string;
  black: string;
  event: string;
  date: string;
  result: string;
  /** Every tag's value, folded for searching. */
  words: string;
}

const fold = (text: string) => text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');

export function matching(listings: readonly Listing[], query: string): readonly Listing[] {
  const wanted = fold(query).split(/\s+/).filter(Boolean);
  return wanted.length === 0 ? listings : listings.filter(({ words }) => wanted.every((word) => words.includes(word)));
}

/** Lists a collection a slice at a time, so that one of 20 MB can be searched while the rest is being read. */
export function useListings(text: string): { listings: readonly Listing[]; share: number } {
  const [read, setRead] = useState({ listings: [] as Listing[], share: 0 });
  useEffect(() => {
    const games = parsePdn(text);
    const listings: Listing[] = [];
    let timer: ReturnType<typeof setTimeout>;
    const readSlice = () => {
      for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline; ) {
        const { done, value: game } = games.next();
        if (done) return setRead({ listings, share: 1 });
        const { tags, from, to } = game;
        const number = listings.length + 1;
        const date = tags.get('date')?.replace(/(\.\?\?|-\?\?)+$|\.$|^\?.*/, '') ?? '';
        const words = fold([number, ...[...tags].flatMap(([name, value]) => (name === 'fen' ? [] : value))].join(' '));
        listings.push({
          number,
          from,
          to,
          ...playersOf(game),
          event: tags.get('event') ?? '',
          date,
          result: resultOf(game).replace('*', '').replaceAll('1/2', '½'),
          words,
        });
      }
      setRead({ listings: [...listings], share: Math.min(0.99, (listings.at(-1)?.to ?? 0) / text.length) });
      timer = setTimeout(readSlice);
    };
    readSlice();
    return () => clearTimeout(timer);
  }, [text]);
  return read;
}
