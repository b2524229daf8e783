// Figures, in a table or in a row.

export type TableProps = { headings: string[]; rows: string[][] };

/** Each row is headed by its first cell. */
export function Table({ headings, rows }: TableProps) {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((text) => (
              <td>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Figures({ figures }: { figures: [label: string, text: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, text]) => (
        <div>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
