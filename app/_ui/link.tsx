import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is made on request, some with a new seed, so fetching ahead would be wasted. */
export const Link = (props: ComponentProps<typeof NextLink>): ReactNode => (
  <NextLink prefetch={false} {...props} />
);
